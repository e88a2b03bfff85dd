"""A cell's working as plain data for cell_steps.py: each case with its numbers and two hints."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Any

from chaseace.answers.splitting import DRAWN_AWAY, REST, Case, cards, describe
from chaseace.answers.working import Working

CANNOT_LOSE = [
    "Follow the cards round. Could everyone else end with a card at least as high as yours?",
    "No: somebody always ends lower than you. What is the chance of something that can't happen?",
]


def cases_with_hints(working: Working) -> list[dict[str, Any]]:
    return [
        {
            "name": case.name,
            "chance": str(case.chance),
            "both": str(case.both),
            "written": working.written(case) if case.product else "",
            "orders": len(case.product.patterns) if case.product else 1,
            "out_of": [factor.out_of for factor in case.product.in_full] if case.product else [],
            "hints": _hints(working, row),
        }
        for row, case in enumerate(working.cases)
        if case.name != REST
    ]


def _hints(working: Working, row: int) -> list[str]:
    case, cell = working.cases[row], working.cell
    if row in working.opens:
        parts = [part for part in working.open(row).cases if part.both]
        return [
            "Find the chance of each of these ways to lose, and add.\n\n"
            + "\n".join(f"1. {_way_to_lose(working, part)}" for part in parts),
            f"Work out {_added(map(working.written, parts))}.",
        ]
    if not (case.product and cell):
        return CANNOT_LOSE
    counts = ", and ".join(
        f"{sum(cell.left[rank] for rank in ranks)} are {cards(cell, ranks)}"
        for ranks in dict.fromkeys(factor.ranks for factor in case.product.in_full)
    )
    return [
        f"You lose like this. {_way_to_lose(working, case)}\n\n"
        f"Of the {sum(cell.left)} cards that aren't yours, {counts}. "
        "A card that has been dealt can't come up again.",
        f"Work out {working.written(case)}.",
    ]


def _added(products: Iterable[str]) -> str:
    """Their sum, with any shared first factors taken outside a bracket to save typing."""
    terms = []
    split = (re.split(r"(\d+)/(\d+)$", product) for product in products)
    for (first, out_of), alike in groupby(split, itemgetter(0, 2)):
        tops = " + ".join(top for _, top, *_ in alike)
        terms.append(f"{first}({tops})/{out_of}" if "+" in tops else f"{first}{tops}/{out_of}")
    return " + ".join(terms)


def _way_to_lose(working: Working, case: Case) -> str:
    cell, product = working.cell, case.product
    words = describe(cell, product) if cell and product else f"{case.name}, and you lose"
    words = words.removesuffix(DRAWN_AWAY)  # Too long to repeat down a phone.
    if cell and product and product.draw:
        words += f", and then {cards(cell, product.draw.ranks)} is drawn"
    return f"{words[0].upper()}{words[1:]}."
