"""Turns the world into pixels."""
