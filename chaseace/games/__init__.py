"""The rules of both games, written once. No randomness, no display."""
