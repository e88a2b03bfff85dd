"""Learn probability by playing, deriving and simulating one card game."""

from .classdata import read_hands
from .games.bottom_out import BottomOut
from .games.chase_the_ace import LE_HER, ChaseTheAce
from .hands import play_hand
from .odds.answers import exact
from .odds.coaching import beliefs, coach
from .odds.formulas import no_swap_formula
from .odds.plans import best_response, equilibrium, strategy_chart, strategy_table
from .strategies import Stand, Tactics, Threshold, View
from .trials.comparison import compare
from .trials.game_samples import simulate_games
from .trials.samples import simulate
from .trials.tournaments import tournament
from .ui.table import play

__all__ = [
    "LE_HER",
    "BottomOut",
    "ChaseTheAce",
    "Stand",
    "Tactics",
    "Threshold",
    "View",
    "beliefs",
    "best_response",
    "coach",
    "compare",
    "equilibrium",
    "exact",
    "no_swap_formula",
    "play",
    "play_hand",
    "read_hands",
    "simulate",
    "simulate_games",
    "strategy_chart",
    "strategy_table",
    "tournament",
]
