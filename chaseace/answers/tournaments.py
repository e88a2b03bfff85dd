"""`tournament`: named strategies play whole games against one another.

The unit of play is a circuit. The entries stand in a random circle, and each in turn takes seat 1
with those after it in the other seats. So in one circuit every entry starts in every seat once.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from chaseace.answers.standings import Standings
from chaseace.counts import Report, Setup
from chaseace.games import DEFAULT_RULES, Rules, check_table
from chaseace.games.checks import how_many, whole_number
from chaseace.players.lookup import Array, change_chances
from chaseace.players.strategies import Strategy, Threshold, per_seat
from chaseace.trials.many_games import MAX_HANDS, MOST_ENGINE_GAMES, Lineup, start_games
from chaseace.trials.samples import check_engine_limit, generator
from chaseace.views.progress_bar import progress

MOST_ENTRIES, MOST_PLAYERS, LONGEST_NAME = 100, 10, 40
FEWEST_CIRCUITS = 50  # The intervals come from the spread between circuits, so they need plenty.
MOST_GAMES = 100_000


def tournament(
    entries: Mapping[str, Any],
    players: int = 5,
    rules: Rules = DEFAULT_RULES,
    games: int = 2_000,
    seed: int | None = None,
) -> Standings:
    """Rank strategies by the whole games that they win. One that fails is named and left out.

    entries: a dict from each name to a strategy, or to a threshold such as 6.
    players: how many are at each table. With fewer entries, copies fill it.
    rules: ChaseTheAce(...) or BottomOut(...).
    games: how many each entry plays, rounded up to start equally often in every seat.
    seed: a whole number. The same seed gives the same result.

    >>> ca.tournament({"six": 6, "never": ca.Stand()}, games=250, seed=1).table().index[0]
    'six'
    """
    _check_names(entries)
    players = check_table(whole_number("players", players, 2, MOST_PLAYERS), rules)
    circuits = -(-how_many("games", games, FEWEST_CIRCUITS * players, MOST_GAMES) // players)
    check_engine_limit(rules, "games in all", circuits * len(entries), MOST_ENGINE_GAMES)
    generator(seed)  # Refuse a bad seed before the slow part.
    working: dict[str, Strategy] = {}
    failed: dict[str, str] = {}
    with progress("Playing the tournament") as report:
        for name, entry in entries.items():
            report(0)
            try:
                working[name] = _admit(name, entry, players, rules)
            except (ValueError, TypeError, SystemExit) as error:
                failed[name] = _cause(error)
        while working:
            setup = Setup(rules, tuple(working.values()))
            try:
                wins, unfinished = _play(setup, players, circuits, generator(seed), report)
            except (ValueError, TypeError, SystemExit) as error:
                # Showdowns and shown Kings are too many to try in advance. Start again without
                # the entry, so that its games count neither for nor against anyone.
                culprit = getattr(error, "strategy", None)
                blamed = {name: _cause(error) for name in working if working[name] is culprit}
                if not blamed:
                    raise
                failed |= blamed
                working = {name: working[name] for name in working if name not in blamed}
            else:
                return Standings(list(working), wins, players, rules, failed, unfinished)
    causes = "".join(f"\n{name}: {cause}" for name, cause in failed.items())
    raise ValueError(f"None of the entries works, so there is nobody to rank.{causes}")


def circuit_tables(entries: int, players: int, circuits: int, rng: np.random.Generator) -> Array:
    """Which entry starts where, indexed by [circuit, table, seat]."""
    order = np.arange(entries, dtype=np.intp)
    circles = rng.permuted(np.tile(order, (circuits, 1)), axis=1)
    return circles[:, (order[:, None] + np.arange(players, dtype=np.intp)) % entries]


def _check_names(entries: object) -> None:
    if not isinstance(entries, Mapping):
        raise TypeError(
            'entries must give each strategy a name, as in {"Ana": mine, "Ben": 6}, '
            f"but you gave a {type(entries).__name__}."
        )
    if not 2 <= len(entries) <= MOST_ENTRIES:
        raise ValueError(
            f"A tournament needs from 2 to {MOST_ENTRIES} entries, but you gave {len(entries)}."
        )
    for name in entries:
        if not isinstance(name, str):
            raise TypeError(f'A name must be in quotes, such as "Ana", but you gave {name!r}.')
        if not name.strip() or len(name) > LONGEST_NAME:
            raise ValueError(
                f"A name needs 1 to {LONGEST_NAME} characters, but you gave {name[:60]!r}."
            )


def _admit(name: str, entry: Any, players: int, rules: Rules) -> Strategy:
    """The entry as a strategy, once it has answered every Stand or Change that it could face."""
    if not callable(entry):
        return Threshold(entry)
    (strategy,) = per_seat(entry, 1)
    try:
        for size in range(players, 1, -1):
            for seat in range(1, size + 1):
                change_chances(strategy, seat, size, rules)
    except KeyboardInterrupt as stop:
        stop.add_note(f"It was stopped while trying out the entry {name!r}.")
        raise
    return strategy


def _cause(error: BaseException) -> str:
    return "It tried to exit Python." if isinstance(error, SystemExit) else str(error)[:500]


def _play(
    field: Setup, players: int, circuits: int, rng: np.random.Generator, report: Report
) -> tuple[Array, int]:
    """Wins by [circuit, entry], and the number of games that had no winner."""
    lineup, entries = Lineup(field, rng), len(field.strategies)
    wins, step = [], lineup.games_at_once(entries * players)
    for done in range(0, circuits, step):
        tables = circuit_tables(entries, players, min(step, circuits - done), rng)
        batch = start_games(lineup, tables.reshape(-1, players))
        batch.play_out(MAX_HANDS, report, done * entries, circuits * entries)
        wins.append(_count_wins(tables, batch.winner))
    won = np.concatenate(wins)
    return won, circuits * entries - int(won.sum())


def _count_wins(tables: Array, winning_seats: Array) -> Array:
    seats = np.reshape(winning_seats, tables.shape[:2])
    circuit, table = np.nonzero(seats >= 0)
    wins = np.zeros(tables.shape[:2], dtype=np.int64)
    np.add.at(wins, (circuit, tables[circuit, table, seats[circuit, table]]), 1)
    return wins
