"""The rules of one hand of Chase the Ace.

`step` says what happens as play reaches each card, and `seats_that_pay` says who loses. The
engine below, the simulators, the solver and the coach are all worked out from those two.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from chaseace.games.card_game import CardGame
from chaseace.games.cards import FACE_NAMES, FACE_SPELLINGS, Card, read_card
from chaseace.games.checks import one_of, whole_number
from chaseace.games.own_showdown import ask_who_loses, check_who_loses
from chaseace.games.steps import Draw, Happening, HappeningKind, Outcome, Step, Table, Turn
from chaseace.games.wording import HEADINGS, HOUSE_RULES

OPTIONS = {option: tuple(values) for option, values in HOUSE_RULES.items()}
OPTIONS |= {"dealer": ("rotates", "stays"), "shuffle": ("once", "every hand")}
MOST_PLAYERS = 51
MOST_COUNTERS = 10**18  # Simulated games keep their counters in 64 bits.
ACE = 1


class Reply(NamedTuple):
    """What happens when play reaches a card."""

    kind: HappeningKind  # "deal" if nobody was asking, so the card stays as it was dealt.
    asker_gets: Card | None  # None if there is no asker, or if the asker must go further on.
    holds: Card  # The card now in this place.
    has_turn: bool = False  # Whether its holder now says Stand or Change.


@dataclass(frozen=True, repr=False)
class ChaseTheAce(CardGame):
    """Chase the Ace, with its house rules as options. The first value named is the default.

    king: when someone asks for a King, it is passed over ("skip"), stops the swap ("block"), or is
        swapped like any card ("none"). With "shown", Kings are dealt face up and block.
    deck_king: a King drawn from the deck is kept ("take") or put back ("refuse").
    ties: of those tied for lowest, "all" lose, or the "first" by seat; or matches are "safe".
    ranks: 2 to 13. The top rank plays as the King.
    suits: 1 to 8. Two decks is suits=8.
    counters: how many each player starts a whole game with.
    dealer: the deal "rotates", or "stays" until the dealer is out.
    shuffle: "once", or "every hand".
    aces: "low" or "high".
    who_loses: your own showdown, a function from the final cards to the seats that pay.

    >>> ca.exact(3, rules=ca.ChaseTheAce(aces="high")).loses(seat=2)
    2609/6825
    """

    king: str = "skip"
    deck_king: str = "take"
    ties: str = "all"
    ranks: int = 13
    suits: int = 4
    counters: int = 3
    dealer: str = "rotates"
    shuffle: str = "once"
    aces: str = "low"
    who_loses: Callable[[Any], Iterable[int]] | None = None

    name: ClassVar[str] = "Chase the Ace"
    caveat: ClassVar[str] = ""
    stake: ClassVar[str] = "counter"
    keep_call: ClassVar[str] = "Stand"
    change_call: ClassVar[str] = "Change"
    dealer_call: ClassVar[str] = "Change"
    used_pile: ClassVar[str] = "Under the deck"
    other_decks: ClassVar[str] = "For two decks, use suits=8. There are no jokers."
    rounds_to_win: ClassVar[int] = 1
    cuts_for_deal: ClassVar[bool] = True
    shuffles_used: ClassVar[bool] = False
    has_gains: ClassVar[bool] = False

    # The rules

    def step(self, offer: Card | None, card: Card, at_deck: bool = False) -> Reply:
        """Play reaches a seat's `card`, or the top card of the deck after the last seat.

        `offer` is the card of an earlier player who said Change and is still waiting, if any.
        """
        if offer is None:
            return Reply("deal", None, holds=card, has_turn=not at_deck and not self.is_shown(card))
        if at_deck and self.deck_king == "refuse" and card == self.ranks:
            return Reply("refuse", asker_gets=offer, holds=card)
        if at_deck:
            return Reply("draw", asker_gets=card, holds=offer)
        if self.can_be_taken(card):
            return Reply("swap", asker_gets=card, holds=offer, has_turn=True)
        if self.king == "skip":
            return Reply("skip", asker_gets=None, holds=card)
        return Reply("frozen" if self.is_shown(card) else "block", asker_gets=offer, holds=card)

    def seats_that_pay(self, cards: Sequence[Card]) -> tuple[int, ...]:
        """Who loses, given the final cards from seat 1."""
        if self.who_loses is not None:
            return ask_who_loses(self.who_loses, [cards], self)[0]
        values = [self.value(card) for card in cards]
        at_risk = [v for v in values if values.count(v) == 1] if self.ties == "safe" else values
        lowest = min(at_risk, default=None)
        tied = tuple(seat for seat, value in enumerate(values, 1) if value == lowest)
        return tied[:1] if self.ties == "first" else tied

    def value(self, card: Card) -> int:
        return self.ranks + 1 if self.aces == "high" and card == ACE else int(card)

    def can_be_taken(self, card: Card) -> bool:
        """The top rank plays as the King, whatever the size of the deck."""
        return self.king == "none" or card != self.ranks

    def is_shown(self, card: Card) -> bool:
        return self.king == "shown" and not self.can_be_taken(card)

    def shuffles_after(self, spared: bool) -> bool:
        return spared or self.shuffle == "every hand"

    @property
    def deck(self) -> Mapping[Card, int]:
        """How many there are of each card."""
        return dict.fromkeys(range(1, self.ranks + 1), self.suits)

    # The engine: those rules, played at one table

    def begin(self, table: Table) -> Step:
        for seat in table.seats:
            if self.is_shown(table.card(seat)):
                table = table.turn_up("shown", seat, seat)
        return self._turn(table, 1)

    def losers(self, table: Table) -> tuple[int, ...]:
        return self.seats_that_pay(table.cards)

    def _turn(self, table: Table, seat: int, gave: Card | None = None) -> Step:
        def then(change: int) -> Step:
            if change:
                return self._ask(table.after(Happening("ask", seat)), seat, seat + 1)
            return self._turn(table.after(Happening("stand", seat)), seat + 1)

        if seat > table.dealer:
            return self._showdown(table)
        if gave is None and not self.step(None, table.card(seat)).has_turn:
            return self._turn(table, seat + 1)
        return Turn(table, seat, "change", then, gave=gave)

    def _ask(self, table: Table, seat: int, other: int) -> Step:
        if other > table.dealer:
            return Draw(table, lambda card: self._showdown(self._take_top(table, seat, card)))
        reply = self._checked_step(table.card(seat), table.card(other))
        if reply.kind == "swap":
            gave, table = table.card(other), table.swap(seat, other)
        else:
            gave, table = None, table.turn_up(reply.kind, seat, other)
        if reply.asker_gets is None:
            return self._ask(table, seat, other + 1)
        return self._turn(table, other, gave) if reply.has_turn else self._turn(table, other + 1)

    def _take_top(self, table: Table, seat: int, card: Card | None) -> Table:
        assert card is not None, "A legal table always leaves a card in the deck."
        if self._checked_step(table.card(seat), card, at_deck=True).kind != "draw":
            return table.after(Happening("refuse", seat, card=card), discards=(card,))
        return table.replace_card("draw", seat, card)

    def _checked_step(self, offer: Card, card: Card, at_deck: bool = False) -> Reply:
        """The engine can only swap two cards or leave them be, so it refuses any other step."""
        reply = self.step(offer, card, at_deck)
        swaps = reply.kind == ("draw" if at_deck else "swap")
        allowed = [(card, offer)] if swaps else [(offer, card), (None, card)]
        if (reply.asker_gets, reply.holds) not in allowed:
            raise ValueError(f"step must swap the two cards or leave them be, but gave {reply}.")
        return reply

    def _showdown(self, table: Table) -> Outcome:
        return Outcome(table.show_all(), self.losers(table))

    # Options, limits and names

    def __post_init__(self) -> None:
        for option, allowed in OPTIONS.items():
            one_of(option, getattr(self, option), allowed)
        for option, low, high in (("ranks", 2, 13), ("suits", 1, 8), ("counters", 1, None)):
            object.__setattr__(self, option, whole_number(option, getattr(self, option), low, high))
        if self.counters > MOST_COUNTERS:
            raise ValueError("counters is too large for a game ever to end. Try 3, or 10.")
        check_who_loses(self.who_loses)

    @property
    def most_players(self) -> int:
        return min(MOST_PLAYERS, super().most_players)

    @property
    def own_showdown(self) -> str:
        """The rule, if any, by which someone other than the holder of the lowest card may lose."""
        if "seats_that_pay" in self.overridden:
            return "a showdown of its own"
        if self.who_loses is not None:
            return "your own rule for who loses"
        return "matching cards safe" if self.ties == "safe" else ""

    @property
    def lowest_always_loses(self) -> bool:
        return not self.own_showdown

    @property
    def ties_apply(self) -> bool:
        """Whether the option `ties` decides who loses, and not a rule of the user's own."""
        return self.who_loses is None and not self.overridden & {"losers", "seats_that_pay"}

    @property
    def matches_are_safe(self) -> bool:
        return self.ties == "safe" and self.ties_apply

    @property
    def why_no_best_play(self) -> str:
        if rule := self.own_showdown:
            return f"it needs the lowest card to lose, and this game has {rule}"
        if self.king == "shown":
            return "it cannot take account of Kings that are dealt face up"
        return self.engine_only

    @property
    def house_rules(self) -> dict[str, tuple[str, dict[str, str]]]:
        return {
            option: (heading, {value: words.label for value, words in HOUSE_RULES[option].items()})
            for option, heading in HEADINGS.items()
            if option != "ties" or self.ties_apply
        }

    def summary(self) -> list[str]:
        said = {
            option: words[getattr(self, option)].sentence for option, words in HOUSE_RULES.items()
        }
        if not self.ties_apply:
            said["ties"] = "A rule of your own decides who loses each hand."
        top = self.card_name(self.ranks)
        sentences = [sentence.format(top=top) for sentence in said.values() if sentence]
        return sentences + super().summary()

    def label(self, card: Card) -> str:
        return self.card_name(card)[0] if card in FACE_NAMES else str(card)

    def card_name(self, card: Card) -> str:
        return FACE_NAMES.get(card, str(card))

    def _read_card(self, typed: object) -> Card | None:
        if isinstance(typed, str) and typed in self.deck:
            return typed
        return read_card(typed, FACE_SPELLINGS)


LE_HER = ChaseTheAce(king="block", deck_king="refuse", ties="first")
