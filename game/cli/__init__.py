"""Arguments, headless runs and reports."""

import gc

# Importing makes many objects and no garbage. Searching them as often as Python would is a tenth of the start.
gc.set_threshold(100_000)
