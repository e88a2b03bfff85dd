"""Learn probability by playing, deriving and simulating one card game."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chaseace.answers.advice import beliefs as beliefs
    from chaseace.answers.advice import coach as coach
    from chaseace.answers.best_play import best_response as best_response
    from chaseace.answers.best_play import equilibrium as equilibrium
    from chaseace.answers.best_play import strategy_chart as strategy_chart
    from chaseace.answers.best_play import strategy_table as strategy_table
    from chaseace.answers.comparison import compare as compare
    from chaseace.answers.formulas import no_swap_formula as no_swap_formula
    from chaseace.answers.game_odds import exact_games as exact_games
    from chaseace.answers.game_samples import simulate_games as simulate_games
    from chaseace.answers.odds import exact as exact
    from chaseace.answers.samples import simulate as simulate
    from chaseace.answers.tournaments import tournament as tournament
    from chaseace.course.classdata import read_hands as read_hands
    from chaseace.games.bottom_out import BottomOut as BottomOut
    from chaseace.games.chase_the_ace import LE_HER as LE_HER
    from chaseace.games.chase_the_ace import ChaseTheAce as ChaseTheAce
    from chaseace.players.hands import play_hand as play_hand
    from chaseace.players.strategies import Stand as Stand
    from chaseace.players.strategies import Tactics as Tactics
    from chaseace.players.strategies import Threshold as Threshold
    from chaseace.players.strategies import View as View
    from chaseace.widgets.table import play as play

# Each name is loaded when it is first used, so that nobody waits for a library they don't need.
_OFFERED_BY = {
    "answers.advice": ["beliefs", "coach"],
    "answers.best_play": ["best_response", "equilibrium", "strategy_chart", "strategy_table"],
    "answers.comparison": ["compare"],
    "answers.formulas": ["no_swap_formula"],
    "answers.game_odds": ["exact_games"],
    "answers.game_samples": ["simulate_games"],
    "answers.odds": ["exact"],
    "answers.samples": ["simulate"],
    "answers.tournaments": ["tournament"],
    "course.classdata": ["read_hands"],
    "games.bottom_out": ["BottomOut"],
    "games.chase_the_ace": ["ChaseTheAce", "LE_HER"],
    "players.hands": ["play_hand"],
    "players.strategies": ["Stand", "Tactics", "Threshold", "View"],
    "widgets.table": ["play"],
}
_HOMES = {name: home for home, names in _OFFERED_BY.items() for name in names}
__all__ = list(_HOMES)

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name):
        if name in _HOMES:
            return getattr(import_module(f"chaseace.{_HOMES[name]}"), name)
        if name.isidentifier() and not name.startswith("_") and find_spec(f"chaseace.{name}"):
            return import_module(f"chaseace.{name}")
        raise AttributeError(f"module 'chaseace' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*__all__, *globals()} - {"TYPE_CHECKING", "find_spec", "import_module"})
