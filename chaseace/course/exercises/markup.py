"""A lesson's words: Markdown with $maths$, turned into HTML that needs no script or network."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import mistune
from latex2mathml.converter import convert

from chaseace.views import fraction_and_percent

as_chance = fraction_and_percent  # The name that lessons know it by.

# Words that quote a slow number are a function, so that a lesson loads quickly.
Text = str | Callable[[], str]

_LONGEST_FRACTION = 24

# Sympy makes every bracket stretchy, and without a maths font they come out far too tall.
_SHORT_BRACKETS = re.compile(r"\\left\(([^\\]*)\\right\)")
# Nor can it then stretch a root over a fraction, so we draw the three strokes.
_STROKE = "transparent calc(50% - 1px), currentColor 50%, transparent calc(50% + 1px)"
_TALL_ROOT = (
    "padding: 3px 2px 1px 0.8em; print-color-adjust: exact; background:"
    f" linear-gradient(to top right, {_STROKE}) left bottom / 0.3em 0.7em no-repeat,"
    f" linear-gradient(to bottom right, {_STROKE}) 0.3em 0 / 0.4em 100% no-repeat,"
    " linear-gradient(currentColor, currentColor) right top / calc(100% - 0.7em) 1px no-repeat"
)

_renderer = mistune.HTMLRenderer(escape=False)
_markdown = mistune.create_markdown(renderer=_renderer, plugins=["math", "table"])
_renderer.register("inline_math", lambda _, latex: _mathml(latex))
_renderer.register("block_math", lambda _, latex: _mathml(latex, "block"))


def words(text: Text) -> str:
    return text if isinstance(text, str) else text()


def to_html(text: Text) -> str:
    """Render a lesson's own words. Never give it a student's: it lets HTML through."""
    return str(_markdown(words(text))).strip()


def to_inline_html(text: Text) -> str:
    return to_html(text).removeprefix("<p>").removesuffix("</p>")


def maths(latex: str) -> str:
    """Maths within a line, at full size."""
    return _mathml(latex).replace("<math ", '<math displaystyle="true" ', 1)


def _mathml(latex: str, display: str = "inline") -> str:
    mathml = convert(_SHORT_BRACKETS.sub(r"(\1)", latex), display=display)
    if not re.search(r"<msqrt>.*<mfrac.*</msqrt>", mathml):
        return mathml
    return mathml.replace("<msqrt>", f'<mrow style="{_TALL_ROOT}">').replace("</msqrt>", "</mrow>")


def table(heads: Sequence[object], *rows: Sequence[object]) -> str:
    """A Markdown table, with the blank line that it needs before it."""
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n\n" + "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def as_fraction(value: Any) -> Fraction:
    """Any kind of number as a Fraction: exact if it is rational, else to 30 digits."""
    if isinstance(value, int | Fraction):
        return Fraction(value)
    import sympy

    number = sympy.sympify(value, strict=True).doit()
    return Fraction(str(number if number.is_Rational else number.evalf(30)))


def as_number(value: Any) -> str:
    """A number that isn't a chance, in words: "1,326" or "15/13 (1.154)"."""
    exact = as_fraction(value)
    if exact.denominator == 1:
        return f"{exact.numerator:,}"
    rounded = f"{float(exact):,.2f}" if abs(exact) >= 1000 else f"{float(exact):.4g}"
    # An irrational number has 30 digits here, so it is too long as well.
    readable = not isinstance(value, float) and len(str(exact)) <= _LONGEST_FRACTION
    return f"{exact} ({rounded})" if readable else rounded


def decimal(value: Any, figures: int = 6) -> str:
    """A number as a decimal. If it needs more than `figures`, it is rounded and ends in "…"."""
    import sympy

    number = sympy.sympify(value)
    rounded = Decimal(str(number.evalf(figures))).normalize()
    return f"{rounded:f}" + ("" if sympy.Rational(str(rounded)) == number else "…")


def hundredths(percentage: int) -> str:
    """For example "0.35" for 35."""
    return decimal(Fraction(percentage, 100))
