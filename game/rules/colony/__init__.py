"""Buildings, people and their day."""
