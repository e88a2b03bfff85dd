"""The teacher's view of a class, made from its hand-ins."""
