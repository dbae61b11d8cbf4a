"""Writes the maps in maps/. They are committed, and from then on they can be edited in Tiled like any other."""
