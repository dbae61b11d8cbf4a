"""Raids, encounters, turns and the crawl."""
