"""Generators and benchmarks. The game never imports them."""
