"""Frozen definitions from assets/, and maps read from Tiled's files."""
