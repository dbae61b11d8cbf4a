"""Behaviour, a folder to a system."""
