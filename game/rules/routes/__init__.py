"""Where one can walk, and how to get there."""
