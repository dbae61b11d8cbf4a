"""Goods, needs, transfers, and the matching of wares to requests and of workers to posts."""
