"""A thin widget layer. A widget's one rectangle serves both drawing and clicking."""
