"""A recursive-descent reader for school arithmetic."""

import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction

from chaseace.course.typed import operations
from chaseace.course.typed.operations import FUNCTIONS, SERIES, SIGNS, TOO_BIG
from chaseace.course.typed.spelling import NUMBER, tidy

Letters = Mapping[str, Fraction]
Term = Callable[[Letters], Fraction]

DEEPEST = 40
MOST_WORK = 40_000
_TOKEN = re.compile(rf"{NUMBER}|[^\W\d]\w*|\S")


class Arithmetic:
    """Typed text, ready to evaluate. Whatever can't be read raises ValueError in plain words."""

    def __init__(self, text: str, letters: Collection[str] = (), *, thousands: bool = True) -> None:
        self.text = tidy(text, thousands=thousands)
        self._letters = letters
        self._tokens: list[str] = ["", *reversed(_TOKEN.findall(self.text))]
        self._depth = self._work = 0
        self._term = self._sum()
        self._expect("")

    def value(self, letters: Letters | None = None) -> Fraction:
        return self._term(letters or {})

    def _sum(self) -> Term:
        terms = [("+", self._product())]
        while sign := self._take("+", "-"):
            terms.append((sign, self._product()))
        return self._chain(terms)

    def _product(self) -> Term:
        factors = [("*", self._signed())]
        # 4c and 4(13 - c) multiply without a sign.
        while (sign := self._take("*", "/")) or self._next == "(" or self._next.isidentifier():
            factors.append((sign or "*", self._signed()))
        return self._chain(factors)

    def _signed(self) -> Term:
        self._depth += 1
        if self._depth > DEEPEST:
            raise ValueError("That has too many brackets or signs inside one another.")
        if sign := self._take("+", "-"):
            term = self._chain([("+", lambda _: Fraction(0)), (sign, self._signed())])
        else:
            term = self._power()
        self._depth -= 1
        return term

    def _power(self) -> Term:
        base = self._atom()
        for sign in "!%":
            if self._take(sign):
                base = self._call(SIGNS[sign], [base])
        return self._call(SIGNS["^"], [base, self._signed()]) if self._take("^") else base

    def _atom(self) -> Term:
        if self._take("("):
            inner = self._sum()
            self._expect(")")
            return inner
        if re.fullmatch(NUMBER, self._next):
            return self._number(self._tokens.pop())
        if not self._next.isidentifier():
            raise self._surprise()
        name = self._tokens.pop()
        is_function = name not in self._letters and name.lower() in FUNCTIONS | SERIES
        if is_function and self._take("("):
            return self._series(name) if name.lower() in SERIES else self._function(name)
        return lambda letters: self._letter(name, letters)

    def _number(self, digits: str) -> Term:
        if abs(int(digits.lower().partition("e")[2] or 0)) > operations.LARGEST_COUNT:
            raise ValueError(TOO_BIG)
        number = Fraction(digits)
        return lambda _: number

    def _letter(self, name: str, letters: Letters) -> Fraction:
        for spelling in (name, name.swapcase()):
            if spelling in letters:
                return letters[spelling]
        allowed = " and ".join(["numbers", *self._letters])
        raise ValueError(f"I don't know what “{name}” means here. Use {allowed}, with + - * / ^.")

    def _function(self, name: str) -> Term:
        arguments = [self._sum()]
        while self._take(";"):
            arguments.append(self._sum())
        self._expect(")")
        return self._call(FUNCTIONS[name.lower()], arguments)

    def _series(self, name: str) -> Term:
        sign, start = SERIES[name.lower()]
        term = self._sum()
        self._expect(";", "(")
        if not self._next.isidentifier():
            raise self._surprise()
        index = self._tokens.pop()
        self._expect(";")
        first = self._sum()
        self._expect(";")
        last = self._sum()
        self._expect(")", ")")

        def series(letters: Letters) -> Fraction:
            total = start
            for i in range(operations.whole(first(letters)), operations.whole(last(letters)) + 1):
                total = self._apply(SIGNS[sign], total, term({**letters, index: Fraction(i)}))
            return total

        return series

    def _chain(self, terms: list[tuple[str, Term]]) -> Term:
        def chain(letters: Letters) -> Fraction:
            total = terms[0][1](letters)
            for sign, term in terms[1:]:
                total = self._apply(SIGNS[sign], total, term(letters))
            return total

        return chain if len(terms) > 1 else terms[0][1]

    def _call(self, function: Callable[..., Fraction], arguments: list[Term]) -> Term:
        return lambda letters: self._apply(function, *(term(letters) for term in arguments))

    def _apply(self, function: Callable[..., Fraction], *values: Fraction) -> Fraction:
        """Every step passes through here, so that size and effort are bounded in one place."""
        try:
            result = function(*values)
        except TypeError:
            raise ValueError("A function there has too many or too few numbers in it.") from None
        size = operations.bits(result)
        self._work += 1 + size // 50
        if function in (operations.binomial, operations.falling, FUNCTIONS["risingfactorial"]):
            self._work += max(0, int(values[1]))
        if size > operations.MOST_BITS or self._work > MOST_WORK:
            raise ValueError(TOO_BIG)
        return result

    @property
    def _next(self) -> str:
        return self._tokens[-1]

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self._next in wanted else ""

    def _expect(self, *tokens: str) -> None:
        for token in tokens:
            if self._next != token:
                raise self._surprise()
            self._tokens.pop()

    def _surprise(self) -> ValueError:
        if not self._next:
            return ValueError("That stops too soon. Is a number or a closing bracket missing?")
        if self._next == "=":
            return ValueError("Type only one side of the equals sign: the sum or its result.")
        return ValueError(
            f"I got lost at “{self._next}”. Write arithmetic, such as 3/8 or (1 - 2/7) * 0.5."
        )
