"""Fuzz campaigns, the fault bank and packaging, as docs/fuzzing.md describes them."""
