"""The linters that are our own."""
