"""Draws the sheets in assets/. Their PNGs are committed, so an artist can repaint any of them."""
