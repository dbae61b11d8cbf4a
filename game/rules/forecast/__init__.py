"""Looks ahead at building work: a rehearsal that leaps from event to event, and writes nothing."""
