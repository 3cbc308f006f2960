"""The same games in plain doubles, which lose coins."""

from games import exact, serve

serve(lambda written: float(exact(written)))
