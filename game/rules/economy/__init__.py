"""Requests, supplies, transfers and the one matcher."""
