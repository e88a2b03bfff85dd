"""Seeded simulation, intervals, and comparison with the exact answers."""
