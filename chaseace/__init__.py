"""Learn probability by playing, deriving and simulating one card game."""

from .games.bottom_out import BottomOut
from .games.chase_the_ace import LE_HER, ChaseTheAce
from .hands import play_hand
from .strategies import Stand, Tactics, Threshold, View

__all__ = [
    "LE_HER",
    "BottomOut",
    "ChaseTheAce",
    "Stand",
    "Tactics",
    "Threshold",
    "View",
    "play_hand",
]
