"""All saved state, as typed records linked by ids, and the events."""
