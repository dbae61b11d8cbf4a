"""Arguments, headless runs and reports."""

import gc

# Importing makes over 100,000 objects and next to no garbage. Even one search of them is a twentieth of the start.
gc.set_threshold(300_000)
