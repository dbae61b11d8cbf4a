"""The way out: pure answers and their wording."""
