"""Builds everything that is made from the solution notebooks. Run `python -m tools.build`."""
