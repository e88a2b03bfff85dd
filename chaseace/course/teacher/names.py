"""Compares the names that students type."""

import re
import unicodedata
from difflib import SequenceMatcher

from chaseace.course.work.events import spelling

ONE_SLIP = 0.75  # "Jhon" is this near to "John". "Dan" is less near to "Ann".


def tidied(name: str) -> str:
    """As it is shown."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def alphabetical(name: str) -> tuple[list[str], str]:
    """Émile goes with the Es."""
    return _words(name), name


def letters(name: str) -> list[str]:
    """Equal for "Ann Lee" and "leeann"."""
    return sorted("".join(_words(name)))


def surely_one(name: str, other: str) -> bool:
    """Equal but for case, accents, punctuation and the order of the words."""
    words, others = (_words(re.sub("['’]", "", one)) for one in (name, other))
    return bool(words) and sorted(words) == sorted(others)


def could_be_one(name: str, other: str) -> bool:
    """Whether one is the other with a word added, a word shortened or a slip mended."""
    if not name or not other or spelling(name) == spelling(other):
        return True
    fewer, more = sorted([_words(name), _words(other)], key=lambda words: (len(words), words))
    for word in fewer:
        near = [candidate for candidate in more if _near(word, candidate)]
        if not near:
            return False
        more.remove(word if word in near else near[0])
    return bool(fewer)


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def _near(word: str, other: str) -> bool:
    if not (word.isalpha() and other.isalpha()):  # "Pupil 1" is not short for "Pupil 12".
        return word == other
    shortened = word.startswith(other) or other.startswith(word)
    return shortened or SequenceMatcher(None, word, other).ratio() >= ONE_SLIP
