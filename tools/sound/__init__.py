"""Synthesises everything in assets/sounds."""
