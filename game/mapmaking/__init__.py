"""Turns a sketch of where things lie into a TMX map, in the shipped tilesets."""
