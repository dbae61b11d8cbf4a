"""Makes a map from a seed: a layout of sites and trails, a sketch of the ground, and then its tiles."""
