"""The proof gate and its mutants, as docs/proving.md describes them."""
