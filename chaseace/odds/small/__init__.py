"""Exact odds for Chase the Ace at up to ten players, at a cost that no strategy changes much."""
