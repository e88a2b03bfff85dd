"""Many whole games at once, on arrays or through the engine. Arrays are [game, player], from 0."""

from abc import ABC, abstractmethod
from functools import cache
from random import Random

import numpy as np

from chaseace.counts import Array, BottomOutArrays, ChaseArrays, Report, Setup, whole_deck
from chaseace.games import BONUS, BottomOut, ChaseTheAce, for_game
from chaseace.games.game import Game, never_ends
from chaseace.players.lookup import try_every_view
from chaseace.trials.bottom_out_hands import BottomOutHands, Extras
from chaseace.trials.deciders import Deciders
from chaseace.trials.decks import Decks
from chaseace.trials.samples import finish_hand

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


class ArrayGames(ManyGames):
    def __init__(self, lineup: Lineup, tables: Array) -> None:
        super().__init__(lineup, tables)
        self.rounds_won = np.zeros_like(self.chips)
        self.dealer = np.full(len(tables), self.players - 1, dtype=np.intp)

    def play_a_hand(self) -> None:
        """Tables of one size are played together."""
        games = np.flatnonzero(self.winner < 0)
        sizes = np.count_nonzero(self.chips[games], axis=1)
        for size in np.unique(sizes).tolist():
            alike = games[sizes == size]
            clockwise, live = self._clockwise(alike)
            seating = clockwise[live].reshape(-1, size).T
            self.chips[alike, seating] += self._play(alike, seating)
        self.hands[games] += 1
        self._end_rounds(games[np.count_nonzero(self.chips[games], axis=1) == 1])
        if self.rules.dealer == "stays":
            games = games[self.chips[games, self.dealer[games]] == 0]
        clockwise, live = self._clockwise(games)
        self.dealer[games] = clockwise[np.arange(len(games)), live.argmax(axis=1)]

    @abstractmethod
    def _play(self, games: Array, seating: Array) -> Array:
        """Play a hand, and return the change in chips for each [seat, game]."""

    def _clockwise(self, games: Array) -> tuple[Array, Array]:
        """The players from the dealer's left, and which of them are still in."""
        order = (self.dealer[games, None] + np.arange(1, self.players + 1)) % self.players
        return order, self.chips[games[:, None], order] > 0

    def _end_rounds(self, games: Array) -> None:
        survivors = self.chips[games].argmax(axis=1)
        self.rounds_won[games, survivors] += 1
        won = self.rounds_won[games, survivors] == self.rules.rounds_to_win
        self.winner[games[won]] = survivors[won]
        self.chips[games[~won]] = self.rules.counters


class ChaseGames(ArrayGames):
    """Each deck is a ring: the cards of a hand go back into the places that they came from."""

    rules: ChaseTheAce

    def __init__(self, lineup: Lineup, tables: Array) -> None:
        super().__init__(lineup, tables)
        games = len(tables)
        deck, self.arrays = whole_deck(self.rules), ChaseArrays(self.rules)
        self.decks = lineup.rng.permuted(np.tile(deck, (games, 1)), axis=1)
        self.top = np.zeros(games, dtype=np.intp)

    def _play(self, games: Array, seating: Array) -> Array:
        size, lineup = len(seating), self.lineup
        places = (self.top[games] + np.arange(size + 1)[:, None]) % self.decks.shape[1]
        piles, who = self.decks[games, places], self.who[games, seating]
        choose = lineup.deciders(size).chooser(piles[:size], who)
        cards, _, drawing = self.arrays.trade(piles[:size], choose)
        final, buried = self.arrays.draw(cards, drawing, piles[size])
        lost, drew = self.arrays.losers(final), buried > 0
        self.decks[games, places] = np.where(drew, [buried, *final], [*final, piles[size]])
        self.top[games] += size + drew
        spared = (lost & (self.chips[games, seating] == 1)).all(axis=0)
        shuffled = games[np.where(spared, *map(self.rules.shuffles_after, (True, False)))]
        self.decks[shuffled] = lineup.rng.permuted(self.decks[shuffled], axis=1)
        return -(lost & ~spared).astype(np.int64)


class BottomOutGames(ArrayGames):
    rules: BottomOut

    def __init__(self, lineup: Lineup, tables: Array) -> None:
        super().__init__(lineup, tables)
        games = len(tables)
        self.decks = Decks(self.rules, games, lineup.rng)
        self.arrays = BottomOutArrays(self.rules, lineup.strategies)
        self.stacks = np.zeros((games * self.players, self.decks.size), dtype=np.uint8)
        self.heights = np.zeros(games * self.players, dtype=np.intp)

    def _play(self, games: Array, seating: Array) -> Array:
        owners, deciders = games * self.players + seating, self.lineup.deciders(len(seating))
        who, extras = self.who[games, seating], Extras(self.stacks, self.heights, owners)
        hands = BottomOutHands(self.decks, games, who, deciders, self.arrays, extras)
        for seat, bonus in enumerate(self.arrays.holds(hands.final, BONUS)):
            cards = self.decks.draw(games[bonus])
            gainers = owners[seat, bonus][cards > 0]
            self.stacks[gainers, self.heights[gainers]] = cards[cards > 0]
            self.heights[gainers] += 1
        for cards in hands.final:
            self.decks.discard(games, cards)
        return hands.gained - hands.lost

    def _end_rounds(self, games: Array) -> None:
        super()._end_rounds(games)
        for player in range(self.players):
            owners = games * self.players + player
            while len(owners := owners[self.heights[owners] > 0]):
                self.heights[owners] -= 1
                self.decks.discard(
                    owners // self.players, self.stacks[owners, self.heights[owners]]
                )


def start_games(lineup: Lineup, tables: Array) -> ManyGames:
    if lineup.rules.engine_only:
        return EngineGames(lineup, tables)
    kind = for_game(lineup.rules, {ChaseTheAce: ChaseGames, BottomOut: BottomOutGames})
    return kind(lineup, tables)
