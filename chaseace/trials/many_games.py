"""Many whole games at once. Arrays are [game, player], with players counted from 0."""

from abc import ABC, abstractmethod
from functools import cache
from random import Random

import numpy as np

from chaseace.counts import Report, Setup
from chaseace.games.game import Game, never_ends
from chaseace.players.lookup import Array, try_every_view
from chaseace.trials.deciders import Deciders
from chaseace.trials.engine_games import finish_hand

BATCH_PLAYERS = 50_000  # Games at once, times their players.
SLOW_BATCH_PLAYERS = 2_000  # The same where Python plays each hand, so that progress shows.
MOST_ENGINE_GAMES = 100_000
PATIENCE = 20_000  # Hands in a row that cost nothing, before games with no winner are given up.
MAX_HANDS = 2_000


class Lineup:
    """The players' strategies, with look-up tables made when a table size first comes up."""

    def __init__(self, setup: Setup, rng: np.random.Generator) -> None:
        self.rules, self.rng = setup.rules, rng
        self.strategies = list({id(one): one for one in setup.strategies}.values())
        numbers = {id(one): number for number, one in enumerate(self.strategies)}
        self.strategy_of = np.array([numbers[id(one)] for one in setup.strategies], dtype=np.intp)
        field = Setup(setup.rules, tuple(self.strategies))
        self.deciders = cache(lambda players: Deciders(field, players, rng, any_seat=True))
        self.slow = bool(setup.rules.engine_only) or setup.watches_kings

    def games_at_once(self, players: int) -> int:
        return max(1, (SLOW_BATCH_PLAYERS if self.slow else BATCH_PLAYERS) // players)


class ManyGames(ABC):
    """Games in which the last player deals first. `winner` is -1 until a game ends.

    `tables` says which member of the lineup each player is.
    """

    def __init__(self, lineup: Lineup, tables: Array) -> None:
        games, self.players = tables.shape
        self.lineup, self.rules, self.who = lineup, lineup.rules, lineup.strategy_of[tables]
        self.chips = np.full((games, self.players), self.rules.counters, dtype=np.int64)
        self.winner = np.full(games, -1, dtype=np.intp)
        self.hands = np.zeros(games, dtype=np.int64)

    def play_out(self, max_hands: int, report: Report, done: int, total: int) -> None:
        """Play until every game ends or reaches `max_hands`, as games `done` onwards of `total`."""
        free_hands, patience = 0, min(PATIENCE, max(MAX_HANDS, len(self.hands) * max_hands) // 2)
        for _ in range(max_hands):
            before = self.chips.copy()
            self.play_a_hand()
            finished = self.winner >= 0
            report((done + int(finished.sum())) / total)
            if finished.all():
                return
            free_hands = free_hands + len(finished) if (before == self.chips).all() else 0
            if free_hands >= patience and not finished.any():
                raise never_ends(self.rules, free_hands)

    @abstractmethod
    def play_a_hand(self) -> None:
        """Play one more hand of every open game."""


class EngineGames(ManyGames):
    def __init__(self, lineup: Lineup, tables: Array) -> None:
        super().__init__(lineup, tables)
        try_every_view([lineup.strategies[k] for k in self.who[0]], self.players, self.rules)
        self._random = random = Random(lineup.rng.bytes(16))
        self._games = [Game(self.rules, self.players, random.shuffle, self.players) for _ in tables]

    def play_a_hand(self) -> None:
        for number in np.flatnonzero(self.winner < 0).tolist():
            game = self._games[number]
            finish_hand(game, [self.lineup.strategies[k] for k in self.who[number]], self._random)
            game.settle()
            game.free_hands = 0  # One stuck game is merely unfinished: `play_out` judges them all.
            self.chips[number] = list(game.chips.values())
            self.hands[number], self.winner[number] = game.hands, (game.winner or 0) - 1
