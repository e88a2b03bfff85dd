"""What is printed on a card."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from chaseace.games import Card, Rules
from chaseace.games.game import Shuffle

SUITS = ("spades", "hearts", "clubs", "diamonds")


@dataclass(frozen=True)
class Face:
    label: str
    name: str
    suit: str = ""
    worth: int | None = None  # Only for a special card, whose name does not say.


class _Suited(int):
    """The rules ignore suits, so a card carries its suit through them unnoticed."""

    suit: str


def face(card: Card, rules: Rules) -> Face:
    worth = rules.value(card) if isinstance(card, str) else None
    return Face(rules.label(card), rules.card_name(card), getattr(card, "suit", ""), worth)


def plain(card: Card) -> Card:
    return card if isinstance(card, str) else int(card)


def shuffler(rules: Rules, random: Random) -> Shuffle:
    """A shuffle that also gives a new deck of playing cards its suits."""

    def shuffle(cards: list[Card]) -> None:
        if hasattr(rules, "suits"):
            copies: Counter[Card] = Counter()
            for place, card in enumerate(cards):
                if not isinstance(card, _Suited | str):
                    cards[place] = suited = _Suited(card)
                    suited.suit = SUITS[copies[card] % len(SUITS)]
                    copies[card] += 1
        random.shuffle(cards)

    return shuffle
