"""Measures the game's speed, each figure as a ratio within one run: python -m tools.benchmark"""
