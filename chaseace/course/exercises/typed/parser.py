"""A recursive-descent reader for school arithmetic."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from chaseace.course.exercises.typed import operations
from chaseace.course.exercises.typed.operations import BESIDE, FUNCTIONS, SERIES
from chaseace.course.exercises.typed.spelling import NUMBER
from chaseace.course.exercises.typed.tree import Applied, Letter, Node, Numeral, Repeated, Run

DEEPEST = 40
_BETWEEN_COUNTS = {"c", "ncr", "choose", "p", "npr"}


class Habits(NamedTuple):
    """How to take what a handwritten line would make plain and a typed one doesn't."""

    long_division: bool = False  # 1/2n is 1/(2n).
    root: Literal["short", "factors", "long"] = "short"  # The reach of √p(1-p)/n.
    capitals_count: bool = False  # 51C(n-1) is "choose", even if c is one of the letters.


class Parser:
    """Whatever can't be read raises ValueError in plain words."""

    def __init__(self, text: str, letters: Collection[str], habits: Habits) -> None:
        indexes = re.findall(r"; ?\( ?([^\W\d]\w*) ?;", text)
        self._asked_for, self._letters, self._habits = letters, [*letters, *indexes], habits
        self._tokens = ["", "", *reversed(_tokens(text, self._letters))]
        self._last, self._depth = "", 0

    def tree(self) -> Node:
        tree = self._sum()
        self._expect("")
        return tree

    def _sum(self) -> Node:
        first, rest = self._product(), []
        while sign := self._take("+", "-"):
            rest.append((sign, self._product()))
        return Run(first, tuple(rest)) if rest else first

    def _product(self, *, signs: bool = True) -> Node:
        """Factors. With `signs=False`, only those that stand side by side, as in 4c(c - 1)."""
        first, rest = self._signed(), []
        while sign := (signs and self._product_sign()) or (self._multiplies() and BESIDE):
            long = sign == "/" and self._habits.long_division
            rest.append((sign, self._product(signs=False) if long else self._signed()))
        return Run(first, tuple(rest)) if rest else first

    def _product_sign(self) -> str:
        return self._pop() and "*" if self._is_times_x() else self._take("*", "/")

    def _is_times_x(self) -> bool:
        return self._next in ("x", "X") and not self._letter(self._next)

    def _multiplies(self) -> bool:
        if re.fullmatch(NUMBER, self._next):
            return self._last == "!"
        return self._next == "(" or (self._next[:1].isalpha() and not self._is_times_x())

    def _signed(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise ValueError("That has too many brackets or signs inside one another.")
        if sign := self._take("+", "-"):
            node = self._signed() if sign == "+" else Applied("negative", (self._signed(),))
        else:
            node = self._power()
        self._depth -= 1
        return node

    def _power(self) -> Node:
        base = self._atom()
        if self._take("_"):  # Sympy prints a falling factorial with its count small and low.
            base = Applied("ff", (base, self._atom()))
        elif self._counts():
            base = Applied(self._pop().lower(), (base, self._atom()))
        for sign in "!%":
            if self._take(sign):
                base = Applied(sign, (base,))
        return Applied("^", (base, self._signed())) if self._take("^") else base

    def _counts(self) -> bool:
        """Whether the next token is the C of 35C4, or the P of 35P4."""
        name, after = self._next, self._tokens[-2]
        if name.lower() not in _BETWEEN_COUNTS or self._is_call():
            return False
        if not self._letter(name):
            return True
        if re.fullmatch(NUMBER, after):
            return name != "p"  # 3p2 is more likely to have lost a power.
        starts_a_count = after == "(" or after.isalpha()
        return self._habits.capitals_count and name.isupper() and starts_a_count

    def _is_call(self) -> bool:
        """Whether the next token is followed by a bracket with several arguments."""
        depth = 0
        for token in reversed(self._tokens[:-1]):
            depth += (token == "(") - (token == ")")
            if depth <= 0 or (depth == 1 and token == ";"):
                break
        return depth == 1 and token == ";"

    def _atom(self) -> Node:
        if self._take("("):
            inner = self._sum()
            self._expect(")")
            return inner
        if re.fullmatch(NUMBER, self._next):
            if abs(int(self._next.lower().partition("e")[2] or 0)) > operations.LARGEST_COUNT:
                raise ValueError(operations.TOO_BIG)
            return Numeral(self._pop().lower())
        if not self._next[:1].isalpha():
            raise self._surprise()
        return self._named()

    def _named(self) -> Node:
        is_call, name = self._is_call(), self._pop()
        function = name.lower()
        if (letter := self._letter(name)) and not (is_call and function in FUNCTIONS):
            return Letter(letter)
        if function in FUNCTIONS | SERIES and self._take("("):
            return self._series(function) if function in SERIES else self._function(function)
        if function == "sqrt":
            reach = self._habits.root
            under = self._signed() if reach == "short" else self._product(signs=reach == "long")
            return Applied("sqrt", (under,))
        allowed = " and ".join(["numbers", *self._asked_for])
        raise ValueError(f"I don't know what “{name}” means here. Use {allowed}, with + - * / ^.")

    def _letter(self, name: str) -> str:
        """The letter that `name` stands for. A phone may have changed its case."""
        return next((each for each in (name, name.swapcase()) if each in self._letters), "")

    def _function(self, name: str) -> Node:
        arguments = [self._sum()]
        while self._take(";"):
            arguments.append(self._sum())
        self._expect(")")
        return Applied(name, tuple(arguments))

    def _series(self, name: str) -> Node:
        term = self._sum()
        self._expect(";", "(")
        if self._next not in self._letters:
            raise self._surprise()
        index = self._pop()
        self._expect(";")
        first = self._sum()
        self._expect(";")
        last = self._sum()
        self._expect(")", ")")
        return Repeated(name, term, index, first, last)

    @property
    def _next(self) -> str:
        return self._tokens[-1]

    def _pop(self) -> str:
        self._last = self._tokens.pop()
        return self._last

    def _take(self, *wanted: str) -> str:
        return self._pop() if self._next in wanted else ""

    def _expect(self, *wanted: str) -> None:
        for token in wanted:
            if self._next != token:
                raise self._surprise()
            self._pop()

    def _surprise(self) -> ValueError:
        if not self._next:
            return ValueError("That stops too soon. Is a number or a closing bracket missing?")
        if re.fullmatch(NUMBER, self._next):
            return ValueError(
                f"Is a sign missing before “{self._next}”? Use * to multiply, or ^ for a power."
            )
        token = "," if self._next == ";" else self._next
        return ValueError(
            f"I got lost at “{token}”. Write arithmetic, such as 3/8 or (1 - 2/7) * 0.5."
        )


def _tokens(text: str, letters: Collection[str]) -> list[str]:
    """Names written with no gap come apart, as in np or 2xsqrt(n). An unknown word stays whole."""
    known = sorted({*letters, *FUNCTIONS, *SERIES, "x"}, key=len, reverse=True)
    name = "|".join(map(re.escape, known))
    numbered = "".join(f"{re.escape(letter)}|" for letter in letters if not letter.isalpha())
    found: list[str] = []
    for token in re.findall(rf"{NUMBER}|{numbered}[^\W\d_]+|\S", text):
        parts = re.findall(name, token, re.IGNORECASE | re.ASCII)
        found += parts if "".join(parts) == token else [token]
    return found
