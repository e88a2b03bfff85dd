"""Exact answers, in integer and rational arithmetic."""
