"""Whole games exactly, when every hand is dealt from a fresh shuffle.

A game's position is everyone's counters and who deals. Counters only go down, so we can visit
the positions from the most counters to the fewest, passing on the chance of reaching each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from chaseace.counts import Report, Setup, merged, seats_in
from chaseace.games.game import is_spared, next_dealer, seating
from chaseace.odds.limits import TooBig
from chaseace.odds.routes import every_hand
from chaseace.players.strategies import Strategy

Chips = dict[int, int]  # Each player's counters. A player is named by their starting seat.
ByDealer = dict[int, Fraction]
Losers = dict[tuple[int, ...], Fraction]  # The chance of each set of losers.

MOST_COUNTERS = {2: 100, 3: 20, 4: 8, 5: 4, 6: 3, 7: 2, 8: 1}  # For each number of players.


class GameChances(NamedTuple):
    wins: list[Fraction]
    mean_length: Fraction


def solve_games(setup: Setup, report: Report) -> GameChances:
    _check(setup)
    chain, counters = _Chain(setup, report), setup.rules.counters
    positions = sorted(product(range(counters + 1), repeat=setup.players), key=sum, reverse=True)
    reached: dict[tuple[int, ...], ByDealer] = defaultdict(lambda: defaultdict(Fraction))
    reached[positions[0]][setup.players] = Fraction(1)
    wins, length = [Fraction(0)] * setup.players, Fraction(0)
    for done, position in enumerate(positions):
        chain.report(done / len(positions))
        chips, arrivals = dict(enumerate(position, 1)), reached.pop(position, {})
        if len(still_in := seating(chips, 0)) == 1:
            wins[still_in[0] - 1] += sum(arrivals.values())
            continue
        for dealer, hands in chain.hands_dealt(chips, arrivals).items():
            length += hands
            for losers, chance in chain.payers(chips, dealer).items():
                if losers:
                    after = {player: held - (player in losers) for player, held in chips.items()}
                    deals_next = next_dealer(setup.rules, after, dealer)
                    reached[tuple(after.values())][deals_next] += hands * chance
    return GameChances(wins, length)


class _Chain:
    """What one hand does to a position. Each different table is counted once."""

    def __init__(self, setup: Setup, report: Report) -> None:
        self._setup, self._report, self._done = setup, report, 0.0
        self._tables: list[tuple[tuple[Strategy, ...], Losers]] = []  # Strategies may not hash.

    def report(self, share: float) -> None:
        """Counting a full table is as slow as many positions, so it too moves the bar along."""
        self._done = max(self._done, share)
        self._report(self._done)

    def hands_dealt(self, chips: Chips, arrivals: ByDealer) -> ByDealer:
        """The expected number of hands that each player deals while the counters stay the same."""
        hands: ByDealer = defaultdict(Fraction)
        for first, arrival in arrivals.items():
            lap = list(self._free_hands(chips, first))
            _, comes_back = lap.pop()
            if comes_back == 1:
                raise ValueError(
                    f"Under {self._setup.rules}, a game can never end once the counters are "
                    f"{list(chips.values())}: no hand can cost anybody one. The rules must "
                    "sometimes make some of the players lose, but not all of them."
                )
            for dealer, gets_there in lap:
                hands[dealer] += arrival * (gets_there / (1 - comes_back))  # A geometric series.
        return hands

    def payers(self, chips: Chips, dealer: int) -> Losers:
        """The chance that each set of players pays. The empty set is a hand that costs nothing."""
        players, chances = seating(chips, dealer), defaultdict[tuple[int, ...], Fraction](Fraction)
        for seats, chance in self._losing_seats(players).items():
            losers = tuple(players[seat - 1] for seat in seats)
            chances[() if is_spared(chips, losers) else losers] += chance
        return chances

    def _free_hands(self, chips: Chips, first: int) -> Iterator[tuple[int, Fraction]]:
        """Each dealer from `first` round to `first` again, and the chance of no loss till then."""
        dealer, chance = first, Fraction(1)
        yield dealer, chance
        while chance:
            chance *= self.payers(chips, dealer)[()]
            dealer = next_dealer(self._setup.rules, chips, dealer)
            yield dealer, chance
            if dealer == first:
                return

    def _losing_seats(self, players: list[int]) -> Losers:
        strategies = tuple(self._setup.strategies[player - 1] for player in players)
        for known, losers in self._tables:
            if known == strategies:
                return losers
        start = self._done
        stretch = (1 - start) / 4 if len(players) == self._setup.players else 0
        table = Setup(self._setup.rules, strategies)
        try:
            losers = losing_seats(table, lambda share: self.report(start + stretch * share))
        except TooBig as error:
            raise TooBig(table.players, error.reason, error.most, "simulate_games") from None
        self._tables.append((strategies, losers))
        return losers


def losing_seats(setup: Setup, report: Report) -> Losers:
    ways: Counter[tuple[int, ...]] = Counter()
    for hands, weights in every_hand(setup, report, with_deals=False):
        kept, totals = merged([hands.lost], weights)
        ways.update(dict(zip(seats_in(hands.lost[:, kept]), totals.tolist(), strict=True)))
    return {seats: Fraction(weight, ways.total()) for seats, weight in ways.items()}


def _check(setup: Setup) -> None:
    rules, players = setup.rules, setup.players
    if rules.most_gained(players) or rules.has_gains or rules.rounds_to_win != 1:
        raise ValueError(
            f"exact_games needs a game of one round in which counters only go down, and "
            f"{rules.title} is not one. Estimate its whole games with simulate_games()."
        )
    if not rules.shuffles_after(spared=False):
        raise ValueError(
            'exact_games needs rules=ChaseTheAce(shuffle="every hand"). With no shuffle, each '
            "hand depends on the order of all the cards before it, and there are far too many "
            "orders to count. simulate_games() plays either way."
        )
    if rules.counters > (most := MOST_COUNTERS.get(players, 0)):
        allowed = f"{players} players allow counters={most} at most"
        if not most:
            allowed = f"the full deck allows 5 players, not {players}"
        raise ValueError(
            f"This game is too big for exact odds: {allowed}. "
            "Estimate its odds with simulate_games()."
        )
