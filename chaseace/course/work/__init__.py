"""A student's work: what they did, where it is kept, and what it adds up to."""
