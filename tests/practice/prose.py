"""The slips that come of putting drawn numbers into words."""

import re

from chaseace.course.exercises.markup import words

NOUNS = "card|player|opponent|rival|hand|deal|counter|rank|game|day|point|way|set|pair|time|tie"
VOWEL_SOUND = r"(?:8|1[18](?!\d)|[AEIO]|[aei]|o(?!n[ec])|hono|hour|u(?!s|ni))"
MATHS = r"\$\$.*?\$\$|\$.*?\$"

IN_WORDS = {
    "a before a vowel": rf"\b[Aa] {VOWEL_SOUND}",
    "an before a consonant": rf"\b[Aa]n (?!{VOWEL_SOUND})\w",
    "a plural after one": rf"(?<![\w.,/])(?<!seat )(?<!Seat )(1|[Oo]ne) (({NOUNS})s|are|were)\b",
    "a singular after several": rf"(?<!a )(?<!an )\b([2-9]|two|three|four) ({NOUNS})\b(?![-’])",
    "a gap left unfilled": r"[{}]|\bNone\b(?! of)|\bnan\b|\bzoo\b|Rational|sqrt",
    "stray spaces": r"[^|\n] {2}| [,.?]",
    "no capital": r"^[a-z]",
    "no full stop": r"[^.?!|”)§]$",
    "an unpaired dollar": r"\$",
}
ANYWHERE = {
    "float dust": r"\.\d{10}|\de[-+]\d",
    "two signs together": r"[-+] -",
}


def texts(exercise):
    wrong = [why for _, _, why in exercise.wrong_routes()]
    return [words(t) for t in (exercise.question, *exercise.hints, exercise.solution, *wrong) if t]


def faults(text):
    plain = re.sub(MATHS, "§", text)
    found = [fault for fault, pattern in IN_WORDS.items() if re.search(pattern, plain)]
    found += [fault for fault, pattern in ANYWHERE.items() if re.search(pattern, text)]
    return [f"{fault}: {text}" for fault in found]
