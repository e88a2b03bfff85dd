"""Whole games of each kind, played on arrays. Chips are indexed by [game, player]."""

from abc import abstractmethod

import numpy as np

from chaseace.counts import Array, BottomOutArrays, ChaseArrays, whole_deck
from chaseace.games import BONUS, BottomOut, ChaseTheAce, for_game
from chaseace.trials.bottom_out_hands import BottomOutHands, Extras
from chaseace.trials.decks import Decks
from chaseace.trials.many_games import EngineGames, Lineup, ManyGames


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
