"""The characters that come from Word, calculators, phones and LaTeX, brought to plain ones."""

import re
import unicodedata

LONGEST = 2_000

# "·" may be a product or a decimal point, which `spelling` settles.
_ALIKE = {
    "*": "×✕✖⨯⨉∗⁎\u2062",
    "/": "⁄∕⌟┘⧸ᐟ",
    " / ": "÷➗",
    "-": "−‐‑‒–—―➖˗",
    "+": "➕",
    "·": "⋅∙•‧・˙",
    ".": "٫。",
    ",": "‚٬、",
    "%": "٪",
    "^": "ˆ∧",
    "(": "[〖",
    ")": "]〗",
    "=": "≈≃≅≒≐≡→⇒",
    "~": "∼˜",
    "'": "’‘′",
    "e": "ᴇ⏨",
    "": '$£€"“”`\ufe0e\ufe0f',
    " sqrt ": "√",
    " choose ": "¦",
    "/1000": "‰",
}
_PLAIN = {ord(fancy): plain for plain, alike in _ALIKE.items() for fancy in alike}

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵏᶜ"
_LAYOUT = [
    (r"⁻(?=[\d.])", "-"),  # A calculator's minus sign.
    (rf"[{_RAISED}]+(?:[/⁄ᐟ.·⋅˙][{_RAISED}]+)*", r"^(\g<0>)"),
    (r"[₀-₉₊₋ₙₖ]+", r"_(\g<0>)"),
    (r"(?<![\d.,])(\d+) ?([¼-¾⅐-⅞])", r"(\1+\2)"),
    (r"[¼-¾⅐-⅞]", r"(\g<0>)"),
    (r"(\d+)[⌟┘](\d+)[⌟┘](\d+)", r"(\1+\2/\3)"),  # A calculator's mixed number.
]
_LATEX = [
    (r"\\(?:left|right|displaystyle)\b|\\[()\[\]!]", ""),
    (r"\\(?:text|mathrm)\{([^{}]*)\}", r" \1"),
    (r"\\[,; ]", " "),
    (r"\{,\}", ","),
    (r"\\(?:times|cdot)", "*"),
    (r"\\div", "/"),
    (r"\\approx", "="),
    (r"\\pm", "±"),
    (r"\\(choose)\b", r" \1 "),
    (r"\\[lc]?dots", "..."),
    (r"\\(sqrt|%)", r"\1"),
]
_BRACES = [
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\[dt]?binom\{([^{}]*)\}\{([^{}]*)\}", r" binomial(\1;\2)"),
    (r"(?<!frac)(?<!binom)(?<!\})\{([^{}]*)\}", r"(\1)"),
]
_SIGNS = [
    (r"(?:\(\))?[\^_]\(([\w+-]+)\) ?([CP])_", r" (\1)\2"),  # ³⁵C₄
    (r"(?<![\w)])(?:\(\))?[\^_](\d+|[a-z]) ?([CPcp])_", r" (\1)\2"),  # _35C_4
    (r"(?<=[\d)])_?([CPcp])_", r"\1"),
    (r"\^\((\d+)\)/_\((\d+)\)", r" \1/\2"),  # A fraction in small digits.
    (r"^\*++(.*[^*])\*+$", r"\1"),  # Bold, in a chat.
    (r"\*\*", "^"),
    (r"(?<=\d) ?\\ ?(?=\d)", "/"),
    (r"\+ ?/ ?-|^\+ ?-", "±"),
    (r"=[=>]|->|~=", "="),
]

Rewrites = list[tuple[str, str]]


def rewrite(text: str, rewrites: Rewrites, flags: int = 0) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text, flags=flags)
    return text


def plain_characters(text: str) -> str:
    """`text` on one line, with a keyboard's signs and with brackets for what was raised."""
    if len(text) > LONGEST:
        raise ValueError(f"That is too long. An answer can have up to {LONGEST:,} characters.")
    # Before and after: NFKC spoils some of these characters, and makes others.
    text = rewrite(text, _LAYOUT).translate(_PLAIN)
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    text = " ".join("".join(map(_visible, text)).split())
    return rewrite(_without_braces(rewrite(text, _LATEX)), _SIGNS).strip()


def _visible(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    return "" if unicodedata.category(character) == "Cf" else character


def _without_braces(text: str) -> str:
    """From the inside out, so that a fraction can hold another."""
    while (simpler := rewrite(text, _BRACES)) != text:
        text = simpler
    return text
