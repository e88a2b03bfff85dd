"""Words and set maths that stay right whichever numbers a family draws."""

from chaseace.course.exercises.markup import as_chance, as_number, decimal, hundredths, table
from chaseace.games import FACE_NAMES
from chaseace.views import listed

_SMALL = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


def spelt(number: int) -> str:
    """In words up to twenty, so that a count is not mistaken for a card: "three 7s"."""
    return _SMALL[number] if 0 <= number < len(_SMALL) else f"{number:,}"


def many(number: int, noun: str, plural: str = "") -> str:
    """For example "1 card" or "3 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def few(number: int, noun: str, plural: str = "") -> str:
    """For example "one opponent" or "three opponents"."""
    return f"{spelt(number)} {noun if number == 1 else plural or noun + 's'}"


def a(word: object) -> str:
    """For example "a 7", "an 8", "an 18-card deck" or "an Ace"."""
    text = str(word)
    leading = text[: len(text) - len(text.lstrip("0123456789"))]
    vowel = text[0].lower() in "aeiou8" or leading in ("11", "18")
    return f"{'an' if vowel else 'a'} {text}"


def rank(card: int) -> str:
    return FACE_NAMES.get(card, str(card))


def a_card(card: int) -> str:
    return a(rank(card))


def deck(ranks: int, suits: int) -> str:
    """A sentence that says what is in a deck."""
    if (ranks, suits) == (13, 4):
        return "You use a full deck of 52 cards."
    each = f"{spelt(suits)} of each rank from Ace to {rank(ranks)}"
    return f"The deck has {ranks * suits} cards: {each}."


def over(top: object, bottom: object) -> str:
    """A fraction in LaTeX, not cancelled, so that the counts can still be seen."""
    return rf"\frac{{{top}}}{{{bottom}}}"


def times(*factors: object) -> str:
    return r" \times ".join(map(str, factors))


def falling(top: int, bottom: int, factors: int) -> str:
    """The product for `factors` cards in a row from `top` of `bottom`, none put back, in LaTeX."""
    return times(*(over(max(top - dealt, 0), bottom - dealt) for dealt in range(factors)))
