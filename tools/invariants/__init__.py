"""`make invariants`, as docs/proving.md describes it."""
