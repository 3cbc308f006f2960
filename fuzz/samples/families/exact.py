"""Draws and ladders in fractions. This build is right."""

from games import exact, serve

serve(exact)
