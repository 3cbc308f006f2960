"""`make verify`."""
