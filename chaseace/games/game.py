"""A whole game of either kind: who deals, who pays, who is out and who wins."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from chaseace.games.cards import Card
from chaseace.games.rules import Rules, all_cards, deal
from chaseace.games.steps import Draw, Outcome, Step, Turn

Shuffle = Callable[[list[Card]], None]

MOST_FREE_HANDS = 1_000  # In a row, before a game is taken to be one that can never end.


class Deck:
    """Cards to draw, and used cards that come back when those run out.

    Putting used cards under the deck is the same as bringing them back unshuffled.
    """

    def __init__(self, cards: list[Card], shuffle: Shuffle, *, shuffles_used: bool) -> None:
        self.stock = cards
        self.used: list[Card] = []
        self.seen: list[Card] = []
        self.shuffles = 0
        self._shuffle = shuffle
        self._shuffles_used = shuffles_used
        self.shuffle()

    def shuffle(self) -> None:
        self.stock, self.used, self.seen = self.stock + self.used, [], []
        self._shuffle(self.stock)
        self.shuffles += 1

    def draw(self) -> Card | None:
        if not self.stock and self.used:
            self.stock, self.used = self.used, []
            if self._shuffles_used:
                self.shuffle()
        return self.stock.pop(0) if self.stock else None

    def deal(self, players: int) -> list[Card]:
        """A card each. There are always enough, since the last hand's cards have come back."""
        return [card for _ in range(players) if (card := self.draw()) is not None]

    def put_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.used.append(card)
            self.seen.append(card)


class Settlement(NamedTuple):
    """What a hand did to the game. Everyone is named by player number, not by seat."""

    paid: tuple[int, ...]
    knocked_out: tuple[int, ...]
    spared: bool  # The hand would have knocked out everyone left, so it cost nothing.
    round_winner: int | None


def never_ends(rules: Rules, hands: int) -> ValueError:
    return ValueError(
        f"Under {rules}, {hands:,} hands in a row cost nobody a {rules.stake}, so it seems that "
        "a game can never end. At every size of table down to two players, the rules must "
        "sometimes make some players lose, but not all of them."
    )


def seating(chips: Mapping[int, int], dealer: int) -> list[int]:
    """The players still in, from seat 1 round to the dealer."""
    players = list(chips)
    return [player for player in players[dealer:] + players[:dealer] if chips[player]]


def is_spared(chips: Mapping[int, int], losers: tuple[int, ...]) -> bool:
    """A hand that would knock out everyone left costs nothing."""
    return all(player in losers and held == 1 for player, held in chips.items() if held)


def next_dealer(rules: Rules, chips: Mapping[int, int], dealer: int) -> int:
    stays = rules.dealer == "stays" and chips[dealer]
    return dealer if stays else seating(chips, dealer)[0]


class Game:
    """Call `deal`, then `choose` until the step is an Outcome, then `settle`; and repeat.

    Players keep their numbers, 1 to n round the table, while their seats move with the deal.
    With no `dealer` given, Chase the Ace cuts for one, and in Bottom Out player n deals.
    """

    def __init__(self, rules: Rules, players: int, shuffle: Shuffle, dealer: int = 0) -> None:
        self.rules = rules
        self.players = range(1, players + 1)
        self.deck = Deck(all_cards(rules), shuffle, shuffles_used=rules.shuffles_used)
        self.cuts: list[dict[int, Card]] = []
        self.dealer = dealer or (self._cut() if rules.cuts_for_deal else players)
        self.chips = dict.fromkeys(self.players, rules.counters)
        self.rounds_won = dict.fromkeys(self.players, 0)
        self.extras: dict[int, tuple[Card, ...]] = dict.fromkeys(self.players, ())
        self.hands = 0
        self.free_hands = 0  # The hands since anybody last paid.
        self.winner: int | None = None
        self.step: Turn | Outcome | None = None
        self.seen: tuple[Card, ...] = ()  # Cards put back since the last shuffle, as of the deal.
        self._discarded = 0

    @property
    def seating(self) -> list[int]:
        return seating(self.chips, self.dealer)

    def deal(self) -> Turn | Outcome:
        if self.step or self.winner:
            raise ValueError("A new hand needs the last one settled and the game still open.")
        if self.free_hands >= MOST_FREE_HANDS:
            raise never_ends(self.rules, self.free_hands)
        self.hands += 1
        self._discarded = 0
        self.seen = tuple(self.deck.seen)
        cards = self.deck.deal(len(self.seating))
        return self._run(deal(self.rules, cards, [self.extras[p] for p in self.seating]))

    def choose(self, option: int) -> Turn | Outcome:
        if not isinstance(self.step, Turn) or option not in self.step.options:
            raise ValueError(f"{option!r} is not a choice that anyone can make now.")
        return self._run(self.step.then(option))

    def settle(self) -> Settlement:
        """Pay for the finished hand, collect the cards and pass the deal."""
        if not isinstance(self.step, Outcome):
            raise ValueError("There is no finished hand to settle.")
        outcome, self.step, seating = self.step, None, self.seating
        self._collect(outcome, seating)
        for seat in outcome.table.gains:
            self.chips[seating[seat - 1]] += 1
        losers = tuple(seating[seat - 1] for seat in outcome.losers)
        spared = is_spared(self.chips, losers)
        paid = () if spared else losers
        self.free_hands = 0 if paid else self.free_hands + 1
        for player in paid:
            self.chips[player] -= 1
        if self.rules.shuffles_after(spared):
            self.deck.shuffle()
        knocked_out = tuple(player for player in paid if not self.chips[player])
        round_winner = self._end_round() if len(self.seating) == 1 else None
        self.dealer = next_dealer(self.rules, self.chips, self.dealer)
        return Settlement(paid, knocked_out, spared, round_winner)

    def _cut(self) -> int:
        tied = list(self.players)
        while len(tied) > 1:
            cut = dict(zip(tied, self.deck.stock, strict=False))
            self.cuts.append(cut)
            highest = max(map(self.rules.value, cut.values()))
            tied = [player for player, card in cut.items() if self.rules.value(card) == highest]
            self.deck.shuffle()
        return tied[0]

    def _run(self, step: Step) -> Turn | Outcome:
        while True:
            self.deck.put_back(step.table.discards[self._discarded :])
            self._discarded = len(step.table.discards)
            if not isinstance(step, Draw):
                self.step = step
                return step
            step = step.then(self.deck.draw())

    def _collect(self, outcome: Outcome, seating: list[int]) -> None:
        self.extras.update(zip(seating, outcome.table.extras, strict=True))
        for seat in outcome.bonuses:
            if (card := self.deck.draw()) is not None:
                self.extras[seating[seat - 1]] += (card,)
        self.deck.put_back(outcome.table.cards)

    def _end_round(self) -> int:
        (survivor,) = self.seating
        self.rounds_won[survivor] += 1
        if self.rounds_won[survivor] == self.rules.rounds_to_win:
            self.winner = survivor
            return survivor
        for player in self.players:
            self.deck.put_back(self.extras[player])
            self.extras[player] = ()
            self.chips[player] = self.rules.counters
        return survivor
