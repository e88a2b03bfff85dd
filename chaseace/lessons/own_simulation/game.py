"""The plain game that the student programs: three players, no King rule and no memory."""

from functools import cache

from chaseace import ChaseTheAce, Threshold, exact
from chaseace.answers.odds import Odds

SEATS = (1, 2, 3)
CHANGE_ON = 6
RULES = ChaseTheAce(king="none")
STRATEGY = Threshold(CHANGE_ON, remember=False)


@cache
def plain_odds() -> Odds:
    return exact(len(SEATS), STRATEGY, RULES)


def after_turns(cards: list[int], turns: int = 3, change_on: int = CHANGE_ON) -> list[int]:
    """The three players' cards and the top of the deck, after the first `turns` turns."""
    cards = list(cards)
    for place in range(turns):
        if cards[place] <= change_on:
            cards[place], cards[place + 1] = cards[place + 1], cards[place]
    return cards


def lowest_seats(final: list[int]) -> list[int]:
    return [seat for seat, card in enumerate(final, 1) if card == min(final)]
