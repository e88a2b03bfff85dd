"""What every game must say about itself, and which of its rules a subclass has replaced."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import fields
from inspect import getattr_static, signature
from typing import TYPE_CHECKING, Any, ClassVar, Self

from chaseace.games.cards import Card
from chaseace.games.steps import Step, Table

# Changing these changes no hand.
WORDING = {"name", "title", "caveat", "label", "card_name", "card", "most_players", "stake"}
WORDING |= {"keep_call", "change_call", "dealer_call", "used_pile", "house_rules", "summary"}
WORDING |= {"other_decks"}
# The routes that play arrays of hands look these up in the rules, so they obey a subclass.
LOOKED_UP = {"deck", "value", "can_be_taken", "seats_that_pay", "counters", "rounds_to_win"}
MOST_KINDS, MOST_CARDS = 20, 200  # The largest deck that those arrays hold.
MOST_FOR_BEST_PLAY = 10


class CardGame(ABC):
    """The base of each game's rules, which are a frozen dataclass of their options."""

    name: ClassVar[str]
    stake: ClassVar[str]  # What a loser pays.
    keep_call: ClassVar[str]
    change_call: ClassVar[str]
    dealer_call: ClassVar[str]  # The dealer's word for changing.
    used_pile: ClassVar[str]
    other_decks: ClassVar[str]  # How to ask for one.
    rounds_to_win: ClassVar[int]
    cuts_for_deal: ClassVar[bool]
    shuffles_used: ClassVar[bool]  # Used cards are shuffled before they come back.
    has_gains: ClassVar[bool]  # A hand can gain a player chips.
    _as_written: ClassVar[dict[str, Any]]

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Any]]

        @property
        def deck(self) -> Mapping[Card, int]: ...

    def __init_subclass__(cls) -> None:
        if CardGame in cls.__bases__:
            cls._as_written = {n: getattr_static(cls, n) for n in dir(cls) if n[:2] != "__"}

    def __new__(cls, *_: Any, **given: Any) -> Self:
        """Refuse an unknown option, and a subclass whose setting the dataclass would overwrite."""
        options = [option.name for option in fields(cls)]
        unknown = [name for name in given if name not in options]
        if unknown and list(signature(cls.__init__).parameters) == ["self", *options]:
            raise TypeError(
                f"{cls.__name__} has no option called {unknown[0]}. "
                f"Its options are {', '.join(options)}. {cls.other_decks}"
            )
        for option in fields(cls):
            if getattr(cls, option.name, option.default) is not option.default:
                raise TypeError(
                    f"{option.name} is an option, so the class {cls.__name__} cannot set it. "
                    f"Give it when you make the rules: {cls.__name__}({option.name}=...)."
                )
        return super().__new__(cls)

    def __repr__(self) -> str:
        changed = []
        for option in fields(self):
            if (value := getattr(self, option.name)) != option.default:
                changed.append(f"{option.name}={getattr(value, '__name__', None) or repr(value)}")
        return f"{type(self).__name__}({', '.join(changed)})"

    @property
    def title(self) -> str:
        """The game's name, or its code if that says more."""
        return self.name if repr(self).endswith("()") and not self.overridden else repr(self)

    @property
    def most_players(self) -> int:
        return sum(self.deck.values()) - 1

    @property
    def overridden(self) -> set[str]:
        """The rules that a subclass has replaced."""
        theirs = {n for n, ours in self._as_written.items() if getattr_static(self, n) is not ours}
        return theirs - WORDING - {f.name for f in fields(self)} - {"_abc_impl"}

    @property
    def engine_only(self) -> str:
        """What obliges these rules to be played one hand at a time, or "" if nothing does."""
        if own := sorted(self.overridden - LOOKED_UP):
            return f"{type(self).__name__} has its own {' and '.join(own)}"
        if len(self.deck) > MOST_KINDS or sum(self.deck.values()) > MOST_CARDS:
            return f"the deck has over {MOST_KINDS} kinds of card or over {MOST_CARDS} cards"
        return ""

    @property
    def why_no_best_play(self) -> str:
        return f"it is for Chase the Ace only, and this is {self.name}"

    @property
    def has_coach(self) -> bool:
        return not self.engine_only

    @property
    def lowest_always_loses(self) -> bool:
        """Whether a seat loses just when it would lose to each other seat taken alone."""
        return False

    @property
    def matches_are_safe(self) -> bool:
        """Whether a card that matches another player's cannot lose."""
        return False

    @property
    def most_for_best_play(self) -> int:
        """The most players for whom an equilibrium is sought, or 0 if the rules forbid it."""
        return 0 if self.why_no_best_play else MOST_FOR_BEST_PLAY

    @property
    def house_rules(self) -> dict[str, tuple[str, dict[str, str]]]:
        """The options that a menu can offer: a heading for each, and a label for each value."""
        return {}

    @property
    def unusual_rules(self) -> list[str]:
        """The label of each house rule that differs from the usual one."""
        return [
            labels[getattr(self, option)]
            for option, (_, labels) in self.house_rules.items()
            if getattr(self, option) != getattr(type(self), option)
        ]

    def summary(self) -> list[str]:
        """What a player needs to be told about these rules in particular."""
        if self.overridden:
            return [f"{type(self).__name__} changes some rules, so play may differ from this."]
        return []

    def card(self, typed: object) -> Card:
        """The card that a person means by 1, "A", " 10 " or "block"."""
        card = self._read_card(typed)
        if card is None or card not in self.deck:
            labels = ", ".join(map(self.label, self.deck))
            raise ValueError(f"There is no card {typed!r} in this deck. Choose from {labels}.")
        return card

    def is_shown(self, card: Card) -> bool:
        """Whether the card is turned face up as soon as it is dealt."""
        return False

    def shuffles_after(self, spared: bool) -> bool:
        """Whether to shuffle after a hand, which may have `spared` the last players."""
        return False

    def most_draws(self, players: int) -> int:
        """A bound on the cards drawn in one hand with no extra cards."""
        return 1

    def most_gained(self, players: int) -> int:
        """A bound on the chips that one player gains in such a hand."""
        return 0

    @abstractmethod
    def _read_card(self, typed: object) -> Card | None: ...

    @abstractmethod
    def label(self, card: Card) -> str: ...

    @abstractmethod
    def value(self, card: Card) -> int: ...

    @abstractmethod
    def losers(self, table: Table) -> tuple[int, ...]: ...

    @abstractmethod
    def begin(self, table: Table) -> Step:
        """The first step of a hand that has just been dealt."""
