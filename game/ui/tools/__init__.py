"""What a click on the map does."""
