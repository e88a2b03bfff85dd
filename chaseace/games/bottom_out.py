"""The rules of one hand of Bottom Out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from chaseace.games import bottom_out_deck
from chaseace.games.bottom_out_deck import BLOCK, BONUS, BOSS, CHANCE, LUCKY, REVERSE
from chaseace.games.card_game import CardGame
from chaseace.games.cards import Card
from chaseace.games.checks import one_of
from chaseace.games.steps import Draw, Happening, HappeningKind, Outcome, Step, Table, Turn


@dataclass(frozen=True, repr=False)
class BottomOut(CardGame):
    """Bottom Out. Its rule sheet lists no deck, so the default one is an assumption.

    deck: how many there are of each card. It replaces the whole deck.
    values: what special cards are worth. Any that it leaves out keep their values.
    safe_lowest: who loses if Doubles has made the lowest card safe: "nobody" or the "next".

    >>> ca.BottomOut(deck={1: 4, 2: 4, "Lucky": 1}, values={"Lucky": 5}).value("Lucky")
    5
    """

    deck: Mapping[Any, int] = bottom_out_deck.ASSUMED_DECK
    values: Mapping[Any, int] = bottom_out_deck.ASSUMED_VALUES
    safe_lowest: str = "nobody"

    name: ClassVar[str] = "Bottom Out"
    counters: ClassVar[int] = 3
    rounds_to_win: ClassVar[int] = 2
    dealer: ClassVar[str] = "rotates"
    stake: ClassVar[str] = "chip"
    keep_call: ClassVar[str] = "I’m Good"
    change_call: ClassVar[str] = "Trade"
    dealer_call: ClassVar[str] = "Draw"
    used_pile: ClassVar[str] = "Discarded"
    other_decks: ClassVar[str] = 'Count your own cards as in deck={1: 8, 2: 8, "Block": 2}.'
    cuts_for_deal: ClassVar[bool] = False
    shuffles_used: ClassVar[bool] = True
    has_gains: ClassVar[bool] = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "deck", bottom_out_deck.read_deck(self.deck))
        object.__setattr__(self, "values", bottom_out_deck.read_values(self.values))
        one_of("safe_lowest", self.safe_lowest, ("nobody", "next"))
        if len(set(map(self.value, self.deck))) == 1:
            raise ValueError(
                "Every card in this deck has the same value, so nobody could ever lose. "
                "Add a card with another value."
            )

    @property
    def caveat(self) -> str:
        if self.deck != bottom_out_deck.ASSUMED_DECK:
            return "The rule sheet lists no deck: this one was entered in place of our assumption."
        return "The rule sheet lists no deck, so this one is an assumption. Your box may differ."

    def most_draws(self, players: int) -> int:
        """A bound on the cards drawn in a hand: one for the dealer and each Chance and Boss."""
        return 1 + sum(min(self.deck.get(card, 0), players) for card in (CHANCE, BOSS))

    def most_gained(self, players: int) -> int:
        """A bound on one player's chips gained in a hand with no extra cards."""
        bosses = min(self.deck.get(BOSS, 0), players - 1)
        return 1 + (CHANCE in self.deck) + bosses + (LUCKY in self.deck)

    def value(self, card: Card) -> int:
        return card if isinstance(card, int) else self.values[card]

    def label(self, card: Card) -> str:
        return str(card)

    card_name = label

    def _read_card(self, typed: object) -> Card:
        return bottom_out_deck.read_kind(typed)

    def can_be_taken(self, card: Card) -> bool:
        return card not in (BLOCK, REVERSE, BOSS)

    def when_asked(self, card: Card, direction: int) -> HappeningKind:
        """What a face-down `card` does to a trade."""
        if self.can_be_taken(card):
            return "swap"
        if card != REVERSE:
            return "block"
        return "reverse" if direction == 1 else "second reverse"

    def losers(self, table: Table) -> tuple[int, ...]:
        """Who would lose a chip if the hand ended now."""
        values = {seat: self.value(table.card(seat)) for seat in table.seats}
        exposed = [seat for seat in table.seats if seat not in table.safe]
        if not exposed or len(set(values.values())) == 1:
            return ()
        rivals = exposed if self.safe_lowest == "next" else table.seats
        lowest = min(values[seat] for seat in rivals)
        return tuple(seat for seat in exposed if values[seat] == lowest)

    def begin(self, table: Table) -> Step:
        return self._turn(table, 1)

    # Trading

    def _turn(self, table: Table, seat: int, gave: Card | None = None) -> Step:
        def then(change: int) -> Step:
            if not change:
                return self._pass_on(table.after(Happening("stand", seat)), seat)
            asked = table.after(Happening("ask", seat))
            if seat == table.dealer:
                return _draw(asked, seat, self._showdown)
            return self._trade(asked, seat, gave)

        if seat in table.face_up:
            return self._pass_on(table, seat)
        return Turn(table, seat, "change", then, gave=gave)

    def _pass_on(self, table: Table, seat: int) -> Step:
        if seat == table.dealer:
            return self._showdown(table)
        return self._turn(table, neighbour(table, seat))

    def _trade(self, table: Table, seat: int, gave: Card | None) -> Step:
        other = neighbour(table, seat)
        card = table.card(other)
        if other in table.face_up:
            return self._turn(table.after(Happening("frozen", seat, other, card)), other)
        kind = self.when_asked(card, table.direction)
        if kind == "swap":
            return self._turn(table.swap(seat, other), other, gave=card)
        if kind == "block":
            return self._turn(table.turn_up(kind, seat, other), other)
        if kind == "reverse":
            return self._turn(table.turn_up(kind, seat, other, direction=-1), seat, gave)
        return self._showdown(table.turn_up(kind, seat, other))

    # The showdown

    def _showdown(self, table: Table) -> Step:
        return self._chances(table.show_all(), _holders(table, CHANCE))

    def _chances(self, table: Table, waiting: tuple[int, ...]) -> Step:
        if not waiting:
            return self._bosses(table, _holders(table, BOSS))
        seat, rest = waiting[0], waiting[1:]
        return _draw(table.after(Happening("chance", seat)), seat, lambda t: self._chances(t, rest))

    def _bosses(self, table: Table, waiting: tuple[int, ...]) -> Step:
        def then(target: int) -> Step:
            chosen = table.after(Happening("boss", seat, target))
            return _draw(chosen, target, lambda t: self._bosses(t, rest))

        if not waiting:
            return self._extras(table, 1)
        seat, rest = waiting[0], waiting[1:]
        if table.card(seat) != BOSS:
            return self._bosses(table, rest)
        return Turn(table, seat, "boss", then, tuple(s for s in table.seats if s != seat))

    def _extras(self, table: Table, first: int) -> Step:
        def then(use: int) -> Step:
            if not use:
                return self._extras(table, seat + 1)
            *kept, card = table.extras[seat - 1]
            extras = (*table.extras[: seat - 1], tuple(kept), *table.extras[seat:])
            return self._extras(
                _doubles(table.replace_card("extra", seat, card, extras=extras)), seat
            )

        seat = next((s for s in table.seats[first - 1 :] if table.extras[s - 1]), 0)
        return Turn(table, seat, "extra", then) if seat else self._score(table)

    def _score(self, table: Table) -> Outcome:
        for seat in _holders(table, LUCKY):
            table = table.after(Happening("lucky", seat), gains=(*table.gains, seat))
        for seat in _holders(table, BONUS):
            table = table.after(Happening("bonus", seat))
        return Outcome(table, self.losers(table), bonuses=_holders(table, BONUS))


def neighbour(table: Table, seat: int) -> int:
    """The next seat in the direction of play."""
    return (seat + table.direction - 1) % table.dealer + 1


def _holders(table: Table, card: Card) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(table.cards, 1) if held == card)


def _draw(table: Table, seat: int, resume: Callable[[Table], Step]) -> Draw:
    def then(card: Card | None) -> Step:
        if card is None:
            return resume(table.after(Happening("no card", seat)))
        return resume(_doubles(table.replace_card("draw", seat, card)))

    return Draw(table, then)


def _doubles(table: Table) -> Table:
    """Reward the replacement that has just happened, if it matched the card it replaced."""
    _, seat, _, card, old = table.event
    if card != old:
        return table
    event = Happening("doubles", seat, card=card)
    return table.after(event, safe=table.safe | {seat}, gains=(*table.gains, seat))
