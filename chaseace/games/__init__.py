"""The rules of both games, written once. No randomness, no display."""

from chaseace.games.bottom_out import BottomOut, neighbour
from chaseace.games.bottom_out_deck import BONUS, BOSS, CHANCE, KINDS, LUCKY, NUMBERS, REVERSE
from chaseace.games.cards import FACE_NAMES, Card
from chaseace.games.chase_the_ace import ChaseTheAce
from chaseace.games.checks import as_list, one_of, whole_number
from chaseace.games.game import Game, Settlement
from chaseace.games.named_cards import Named, named
from chaseace.games.rules import DEFAULT_RULES, Rules, all_cards, check_table, deal, for_game
from chaseace.games.steps import Draw, Outcome, Step, Table, Turn
from chaseace.games.user_functions import UserFunction
