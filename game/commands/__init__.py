"""The way in: frozen records with a pure check and an apply."""
