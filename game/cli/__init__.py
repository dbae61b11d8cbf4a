"""Arguments, headless runs and reports."""
