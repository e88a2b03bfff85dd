"""Tries each part of a student's simulation. A check returns what is wrong, or None."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from math import sqrt
from numbers import Integral, Real
from typing import Any

from chaseace import ChaseTheAce, Stand, exact
from chaseace.course.exercises import is_near
from chaseace.lessons.own_simulation import game
from chaseace.lessons.own_simulation.game import SEATS, STRATEGY, after_turns, lowest_seats

DECK = sorted(list(range(1, 14)) * 4)
DEALS = 2_600
HANDS = 20_000
LEEWAY = 5  # Standard errors. An honest program strays this far less than once in a million.
TRICKY_CARDS = (9, 2, 6, 7, 13)  # Either side of the threshold, and a King.

WrongRoutes = dict[str, Callable[[list[int]], list[int]]]


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """The same function gets the same verdict, and the student's own shuffles carry on after."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)


@seeded(12)
def check_deal(deal: Callable[[int], Any]) -> str | None:
    deals: list[list[int]] = []
    for _ in range(DEALS):
        try:
            given = deal(4)
        except (IndexError, ValueError):
            if not deals:
                raise
            return "**Used up the deck.** Every deal must start from all 52 cards."
        cards = _whole_numbers(given)
        if cards is None or len(cards) != 4:
            return "`deal(4)` should `return` a list of four cards, such as `[9, 2, 13, 2]`."
        deals.append(cards)
    if all(cards == deals[0] for cards in deals):
        return f"**Never shuffled.** Every deal is `{deals[0]}`. Pick the cards at random."
    if {card for cards in deals for card in cards} != set(DECK):
        return "**Not the whole deck.** Deal from `deck`, whose cards run from 1 to 13."
    if all(len(set(cards)) == 4 for cards in deals):
        return "**Dealt from one suit.** Your cards never tie. A deck has four of each number."
    return _check_whole_deck(deal(52)) or _check_order(deals)


def _check_whole_deck(given: object) -> str | None:
    cards = _whole_numbers(given)
    if cards is None or len(cards) != len(DECK):
        return "**Ignored the size.** `deal(52)` should give 52 cards. Use `size` in your line."
    card, copies = Counter(cards).most_common(1)[0]
    if sorted(cards) != DECK:
        return (
            f"**Dealt with replacement.** `deal(52)` gave the number {card} as many as {copies} "
            "times, from a deck that has four. A card that has been dealt can't be dealt again."
        )
    return None


def _check_order(deals: list[list[int]]) -> str | None:
    for place, card in product(range(4), range(1, 14)):
        if not _is_honest(sum(cards[place] == card for cards in deals) / DEALS, 1 / 13, DEALS):
            return "**Not a fair shuffle.** Some places get more low cards. Don't sort the deal."
    return None


def check_swap(swap: Callable[[list[int], int], Any]) -> str | None:
    for cards, place in product(([5, 9, 2, 7], [13, 1, 8, 4]), range(3)):
        before, (mine, theirs), beyond = cards[:place], cards[place : place + 2], cards[place + 2 :]
        given, call = _whole_numbers(swap(list(cards), place)), f"`swap({cards}, {place})`"
        if given is None:
            return f"{call} should `return` the whole list of cards."
        if given == [*before, theirs, mine, *beyond]:
            continue
        gave = f"{call} gave `{given}`."
        if given in ([*before, card, card, *beyond] for card in (mine, theirs)):
            return f"**Copied one card.** {gave} The other has vanished. Where did you keep it?"
        if given == cards:
            return f"**Nothing moved.** {gave} Each place needs the *other* one's card."
        if place and given == [cards[1], cards[0], *cards[2:]]:
            return f"**Always swapped the first two.** {gave} Use `place`, which changes."
        return f"{gave} Only the cards at places {place} and {place + 1} should change over."
    return None


def check_turns(take_turns: Callable[[list[int]], Any]) -> str | None:
    piles = [list(cards) for cards in product(TRICKY_CARDS, repeat=4)]
    piles += [[card, 10, 11, 12] for card in range(1, 14)]
    given = [_whole_numbers(take_turns(list(cards))) for cards in piles]
    if any(final is None or len(final) != 3 for final in given):
        return "`take_turns` should `return` three cards. The top of the deck is not a player."
    wrong_routes: WrongRoutes = {
        "Nobody changed": lambda cards: cards[:3],
        "Everybody changed": lambda cards: after_turns(cards, change_on=13)[:3],
        "Stood on a 6": lambda cards: after_turns(cards, change_on=5)[:3],
        "Gave the dealer no turn": lambda cards: after_turns(cards, turns=2)[:3],
    }
    name = _route_taken(wrong_routes, piles, given)
    for cards, final in zip(piles, given, strict=True):
        if final != (right := after_turns(cards)[:3]):
            return (
                f"{name}`take_turns({cards})` gave `{final}`, and should give `{right}`. A player "
                "changes if the card *at their place* is 6 or lower. If that is what you wrote, "
                "check that `swap` has passed."
            )
    return None


def check_losers(losers: Callable[[list[int]], Any]) -> str | None:
    finals = [list(cards) for cards in product(TRICKY_CARDS, repeat=3)]
    answers = [_whole_numbers(losers(list(cards))) for cards in finals]
    if None in answers:
        return "`losers` should `return` a list of seats, such as `[2]` or `[1, 3]`."
    given = [sorted(seats or []) for seats in answers]
    wrong_routes: WrongRoutes = {
        "Forgot ties": lambda cards: lowest_seats(cards)[:1],
        "Made a tie safe": lambda cards: lowest_seats(cards) * (cards.count(min(cards)) == 1),
        "Made the highest card lose": lambda cards: lowest_seats([-card for card in cards]),
        "Counted seats from 0": lambda cards: [seat - 1 for seat in lowest_seats(cards)],
        "Nobody ever loses": lambda cards: [],
        "Everybody always loses": lambda cards: list(SEATS),
    }
    name = _route_taken(wrong_routes, finals, given)
    for cards, seats in zip(finals, given, strict=True):
        if seats != lowest_seats(cards):
            return (
                f"{name}`losers({cards})` gave `{seats}`, and should give "
                f"`{lowest_seats(cards)}`. Everyone whose card equals the lowest loses."
            )
    return None


@seeded(12)
def check_share(share_lost: Callable[[int, int], Any]) -> str | None:
    singles = [share_lost(3, 1) for _ in range(60)]
    tens = [share_lost(3, 10) for _ in range(60)]
    if not all(isinstance(share, Real) for share in singles + tens):
        return "`share_lost` should `return` a number: the share of hands that were lost."
    if max(singles) == 100:
        return "**Gave a percentage.** Return a share between 0 and 1."
    if max(tens) > 1:
        return "**Gave a count.** A share can't be above 1. Divide the losses by all the hands."
    if max(tens) == 0.1 and max(singles) == 1:
        return "**Never added up.** `lost` doesn't get past 1. Add 1 to what it held before."
    if len(set(tens)) == 1:
        return (
            f"**The same answer every time.** Ten hands always give {tens[0]}. Deal new cards "
            "for every hand, and add 1 to `lost` for every loss."
        )
    if set(tens) == {0, 1}:
        return "**Dealt only once.** You lose every hand or none. Deal inside the loop."
    if set(singles) != {0, 1} or not all(is_near(10 * share, round(10 * share)) for share in tens):
        return "**Ignored the number of hands.** Play `hands` hands, and divide by `hands`."
    return _check_chances([share_lost(seat, HANDS) for seat in SEATS])


def _check_chances(shares: list[Any]) -> str | None:
    def fit(chances: list[Any]) -> bool:
        return all(map(_is_honest, shares, map(float, chances), [HANDS] * len(SEATS)))

    right = [game.plain_odds().loses(seat) for seat in SEATS]
    if fit(right):
        return None
    no_ties = exact(3, STRATEGY, ChaseTheAce(king="none", ties="first"))
    wrong_routes = {
        "**Left out the swaps.** ": [exact(3, Stand()).loses(1)] * 3,
        "**Forgot ties.** ": [no_ties.loses(seat) for seat in SEATS],
        "**Counted the hands survived.** ": [1 - chance for chance in right],
    }
    name = next((name for name, chances in wrong_routes.items() if fit(chances)), "")
    return (
        f"{name}Over {HANDS:,} hands, your shares are too far from the exact chances to be luck. "
        "Each hand needs `deal`, then `take_turns`. Have all the earlier steps passed?"
    )


def _route_taken(routes: WrongRoutes, cases: list[list[int]], given: list[Any]) -> str:
    """The name of a wrong route that gives every one of the student's answers, if any does."""
    for name, route in routes.items():
        if given == [route(cards) for cards in cases]:
            return f"**{name}.** "
    return ""


def _is_honest(share: object, chance: float, trials: int) -> bool:
    return is_near(share, chance, within=LEEWAY * sqrt(chance * (1 - chance) / trials))


def _whole_numbers(given: Any) -> list[int] | None:
    if not isinstance(given, list | tuple) or not all(isinstance(n, Integral) for n in given):
        return None
    return [int(number) for number in given]
