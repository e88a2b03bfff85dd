"""A tally boiled down to what pooling needs: the table, and the losses in each seat."""

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from chaseace.course.classdata.sheets import COLUMNS, MOST_ROWS
from chaseace.course.classdata.symbols import tag_of
from chaseace.games import BottomOut, Card, ChaseTheAce, whole_number
from chaseace.games.rules import DEFAULT_RULES, Rules, check_table
from chaseace.players.strategies import Stand, Threshold
from chaseace.views import DataFrame

USUAL_PLAYERS = 5
_WHOLE_GAME_OPTIONS = ("counters", "dealer", "shuffle")  # These don't touch the odds of one hand.

# A tally: a DataFrame, or its rows as dicts.
Hands: TypeAlias = "DataFrame | Sequence[Mapping[str, Any]]"

# What the other seats played. None means people, or a strategy that a code can't name.
Opponents = Stand | Threshold | None

# Codes hold positions in this list, so add only to its end.
OPPONENTS: tuple[Opponents, ...] = (
    None,
    Stand(),
    *(Threshold(limit, remember) for remember in (True, False) for limit in range(15)),
)
_OPPONENTS_BY_NAME = {repr(opponents): opponents for opponents in OPPONENTS}


class TableKind(NamedTuple):
    """What must be the same for hands to be pooled."""

    rules: Rules
    players: int

    @classmethod
    def of(cls, rules: Rules, players: object) -> "TableKind":
        size = check_table(players, rules)
        options = [option for option in fields(rules) if option.name in _WHOLE_GAME_OPTIONS]
        usual: dict[str, Any] = {option.name: option.default for option in options}
        return cls(replace(rules, **usual) if usual else rules, size)

    @classmethod
    def usual(cls, rules: Rules | None, players: int | None) -> "TableKind":
        rules = rules or DEFAULT_RULES
        return cls.of(rules, players or min(USUAL_PLAYERS, rules.most_players))

    @property
    def chance_of_a_match(self) -> float:
        """The chance that two tables deal the same card to one seat."""
        copies = self.rules.deck.values()
        return sum(number**2 for number in copies) / sum(copies) ** 2

    @property
    def fewest_hands(self) -> int:
        """Enough that two students are very unlikely to be dealt the same cards in them."""
        return next(hands for hands in count(1) if self.chance_of_a_match**hands < 1 / 300_000)

    def __str__(self) -> str:
        plain = self.rules in (ChaseTheAce(), BottomOut())
        return f"{self.rules.name if plain else repr(self.rules)} with {self.players} players"


class Place(NamedTuple):
    seat: int
    opponents: Opponents


class Played(NamedTuple):
    place: Place
    card: Card
    final: str
    lost: bool


@dataclass(frozen=True)
class Summary:
    """One student's or one file's hands. `tag` tells it from others that have the same counts."""

    game: TableKind
    tag: int
    hands: Counter[Place]
    losses: Counter[Place]

    @classmethod
    def of(cls, game: TableKind, rows: list[Played], tagged: int) -> "Summary":
        """Count `rows`, and make the tag from the cards in the first `tagged` of them."""
        opening = (f"{row.place.seat},{row.card},{row.final},{row.lost:d}" for row in rows[:tagged])
        hands, losses = Counter(r.place for r in rows), Counter(r.place for r in rows if r.lost)
        return cls(game, tag_of(" ".join(opening)), hands, losses)

    def is_part_of(self, other: "Summary") -> bool:
        """Whether `other` is this same tally, perhaps with more hands played since."""
        return (
            (self.game, self.tag) == (other.game, other.tag)
            and self.losses <= other.losses
            and self.hands - self.losses <= other.hands - other.losses
        )


def split_by_game(
    tally: object, rules: Rules = DEFAULT_RULES, players: int | None = None
) -> tuple[dict[TableKind, list[Played]], list[Exception]]:
    """A tally's sound rows, and an error for each of the others.

    `rules` and `players` stand in for columns that it lacks.
    """
    rows = _rows(tally)
    seats = {row.get("seat") for row in rows}
    whole_table = len(seats) > 1 and seats == set(range(1, len(seats) + 1))
    usual = len(seats) if whole_table else players or USUAL_PLAYERS
    games, faults = defaultdict(list), list[Exception]()
    for number, row in enumerate(rows, 1):
        known = {column: value for column, value in row.items() if value is not None}
        try:
            game = _game(known.get("game", rules), known.get("players", usual))
            played = _played(known, game)
            games[game].append(played)
        except (TypeError, ValueError) as error:
            faults.append(type(error)(f"Row {number} of the tally: {error}"))
    return dict(games), faults


def is_tally(thing: object) -> bool:
    if isinstance(thing, list):
        return all(isinstance(row, Mapping) for row in thing)
    # Nobody can hold a DataFrame unless pandas has been loaded.
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(thing, pandas.DataFrame)


def _rows(tally: Any) -> list[Mapping[str, Any]]:
    if not is_tally(tally):
        raise TypeError(f"A tally is a DataFrame of hands, not a {type(tally).__name__}.")
    if len(tally) > MOST_ROWS:
        raise ValueError(f"This tally has over {MOST_ROWS:,} rows. Split it into smaller ones.")
    if isinstance(tally, list):
        return tally
    if missing := [column for column in COLUMNS if column not in tally]:
        raise ValueError(f"This tally has no {missing[0]} column. It needs seat, card and lost.")
    return list(tally.astype(object).where(tally.notna(), None).to_dict("records"))


def _played(row: dict[Any, Any], game: TableKind) -> Played:
    seat = whole_number("seat", row.get("seat"), 1, game.players)
    if not isinstance(row.get("lost"), bool | np.bool_):
        raise TypeError(f"lost must be True or False, not {row.get('lost')!r}.")
    place = Place(seat, _OPPONENTS_BY_NAME.get(str(row.get("opponents"))))
    card = game.rules.card(row.get("card"))
    return Played(place, card, str(row.get("final", "")), bool(row["lost"]))


@lru_cache(maxsize=256)
def _game(rules: Any, players: object) -> TableKind:
    if isinstance(players, float) and players.is_integer():  # A column with gaps holds floats.
        players = int(players)
    return TableKind.of(_rules(rules) if isinstance(rules, str) else rules, players)


def _rules(written: str) -> Rules:
    """The rules whose repr this is. The text is parsed, and never run."""
    with_options = {"ChaseTheAce": ChaseTheAce, "BottomOut": BottomOut}
    try:
        match ast.parse(written, mode="eval").body:
            case ast.Call(ast.Name(name), [], keywords) if name in with_options:
                options = {str(word.arg): ast.literal_eval(word.value) for word in keywords}
                rules: Rules = with_options[name](**options)
                return rules
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise ValueError(
        f"game must name the rules, such as 'ChaseTheAce()', not {written!r}. Rules with Python of "
        "your own in them, such as who_loses or a subclass, can't be pooled or put in a class code."
    )
