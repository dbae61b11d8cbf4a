"""Why a task or a pawn waits, traced to the root cause, with the remedy."""

from game.queries.why.answers import Link, Why
from game.queries.why.idleness import why_idle
from game.queries.why.tracing import why_broken, why_lacking, why_unfed, why_unfilled, why_waiting

__all__ = ["Link", "Why", "why_broken", "why_idle", "why_lacking", "why_unfed", "why_unfilled", "why_waiting"]
