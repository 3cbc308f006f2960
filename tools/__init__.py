"""The project's own tools. Run them from the top of the tree: python3 -m tools.PACKAGE.MODULE."""
