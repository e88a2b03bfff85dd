from fractions import Fraction
from functools import cache
from math import comb

import chaseace as ca
from tests.practice.routes.listing import mean, pack, percent, share


def dealer_changes(suits, card, limit):
    return share(pack(13, suits, without=[card]), lambda dealt: dealt <= limit)


def new_card(suits, card):
    return share(pack(13, suits, without=[card, card - 1]), lambda drawn: drawn >= card)


@cache
def odds(limit):
    return ca.exact(2, [ca.Stand(), ca.Threshold(limit)])


def against_the_dealer(card, limit):
    return odds(limit).loses(seat=1, dealt=card)


def seat_chance(limit, low, middle, king):
    loses = [king if card == 13 else low if card <= limit else middle for card in pack(13, 4)]
    return percent(sum(loses)) / len(loses)


def three_sources(story, most, least, first, second, third):
    rates = [first, second, third]
    return mean({0: most, 1: 100 - most - least, 2: least}, lambda source: percent(rates[source]))


def gap_in_errors(story, expected, error, gap):
    return abs(Fraction(expected + gap, error) - Fraction(expected, error))


def one_low_card(suits, limit, opponents):
    others = pack(13, suits, without=[limit + 1])
    low = sum(card <= limit for card in others)
    return Fraction(low * comb(len(others) - low, opponents - 1), comb(len(others), opponents))


def full_table(suits, limit, opponents):
    odds = ca.exact(opponents + 1, ca.Threshold(limit), ca.ChaseTheAce(suits=suits))
    return odds.loses(seat=1, dealt=limit + 1)
