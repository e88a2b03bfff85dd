"""A cell's cases as the lesson splits them: by the card that a neighbour was dealt."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from chaseace.answers.odds import Odds
from chaseace.lessons.whole_table.decks import FULL_PLAN, TINY, seat_name
from chaseace.lessons.whole_table.four_cards import CASES
from chaseace.views import Grid

KING = 13


def by_hidden_card(odds: Odds, seat: int, card: int) -> Grid:
    other, name = 2 if seat == 1 else 1, odds.rules.card_name

    def row(ranks: range) -> list[Any]:
        def is_case(hand: Any) -> bool:
            return hand.dealt[seat - 1] == card and hand.dealt[other - 1] in ranks

        weight = odds.chance(is_case, given=lambda hand: hand.dealt[seat - 1] == card)
        loses = odds.chance(lambda hand: seat in hand.losers, given=is_case)
        return [weight, loses, weight * loses]

    groups = _one_each(card) if odds.rules == TINY else _full_deck_groups(seat, card)
    labels = [" to ".join(map(name, sorted({ranks[0], ranks[-1]}))) for ranks in groups]
    heading = f"{seat_name(other, odds.players)} was dealt"
    return Grid(list(map(row, groups)), labels, [*CASES, "Multiplied"], heading)


def uncancelled(cases: Grid, odds: Odds) -> Grid:
    """The same cases with the counts still showing: 24/51, and not 8/17."""
    unseen = sum(odds.rules.deck.values()) - 1
    cells = [
        [_out_of(weight, unseen), _out_of(loses, unseen - 1), product]
        for weight, loses, product in cases.cells
    ]
    return replace(cases, cells=cells)


def _out_of(chance: Any, cards: int) -> str:
    count = chance * cards
    return f"{count}/{cards}" if count.is_integer and 0 < chance < 1 else str(chance)


def _one_each(card: int) -> list[range]:
    return [range(rank, rank + 1) for rank in range(1, TINY.ranks + 1) if rank != card]


def _full_deck_groups(seat: int, card: int) -> list[range]:
    stands = FULL_PLAN.limit + 1
    if card >= stands:
        starts = {stands, card}
    else:
        starts = {card, card + 1, KING} if seat == 1 else {card + 1, stands}
    return [range(*ends) for ends in pairwise(sorted({1, *starts, KING + 1}))]
