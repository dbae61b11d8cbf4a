"""The window: the main loop, and the only importer of pygame."""
