"""Cards as people type them, and as tables label them."""

from collections.abc import Mapping
from numbers import Integral

Card = int | str  # A number, or the name of one of Bottom Out's special cards.

FACE_NAMES: dict[Card, str] = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
FACE_SPELLINGS = {
    spelling: rank for rank, name in FACE_NAMES.items() for spelling in (name, name[0])
}


def read_card(typed: object, names: Mapping[str, Card]) -> Card | None:
    """The card that `typed` spells, as a number or one of `names`. None if it spells none."""
    if isinstance(typed, str):
        text = typed.strip().capitalize()
        return int(text) if text.isdecimal() and len(text) <= 3 else names.get(text)
    if isinstance(typed, Integral) and not isinstance(typed, bool):
        return int(typed)
    raise TypeError(f'A card is a whole number or a name, such as 5 or "K", not {typed!r}.')
