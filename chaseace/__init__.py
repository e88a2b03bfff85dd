"""Learn probability by playing, deriving and simulating one card game."""
