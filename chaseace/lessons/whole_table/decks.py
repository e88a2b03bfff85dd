"""The lesson's two decks, the plan that goes with each, and their exact odds."""

from functools import cache

import chaseace as ca
from chaseace.answers.odds import Odds
from chaseace.games import Card


class FourCards(ca.ChaseTheAce):
    """A small deck's top rank plays as the King. Here it is called one too."""

    def card_name(self, card: Card) -> str:
        return "King" if card == self.ranks else super().card_name(card)

    def label(self, card: Card) -> str:
        return self.card_name(card)[0]


TINY, TINY_PLAN = FourCards(ranks=4, suits=1), ca.Threshold(2)
FULL_PLAN = ca.Threshold(6)


@cache
def tiny_odds(players: int) -> Odds:
    return ca.exact(players, TINY_PLAN, TINY)


@cache
def full_odds() -> Odds:
    return ca.exact(2, FULL_PLAN)


def seat_name(seat: int, players: int) -> str:
    return "Dealer" if seat == players else f"Seat {seat}"
