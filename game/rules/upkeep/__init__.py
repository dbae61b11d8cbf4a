"""Wear, damage and storms, and the work orders that answer them."""
