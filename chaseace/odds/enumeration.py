"""Exact odds by playing out every deal through the engine: slow, but it obeys any rules."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from random import Random

import numpy as np

from chaseace.counts import Counts, Report, Setup, Weighted, as_batch
from chaseace.games import Card, Outcome, Step, Turn, all_cards, deal
from chaseace.odds.deals import count_deals
from chaseace.odds.limits import TooBig, largest_table
from chaseace.players.asking import chances
from chaseace.players.lookup import as_integers, try_every_view

MOST_HANDS = 500_000  # Different ways for a hand to go: about a minute's work.


def enumerate_hands(setup: Setup) -> Iterator[tuple[Fraction, Outcome]]:
    """Every way that a hand can go, with its probability."""
    for chance, cards, deck in _deals(+Counter(setup.rules.deck), setup.players):
        yield from endings(deal(setup.rules, cards), chance, deck, 0, setup)


def enumerated_batches(setup: Setup, report: Report) -> Iterator[Weighted]:
    check_size(setup)
    done, hands = 0.0, enumerate_hands(setup)
    while some := list(islice(hands, 500)):
        report(done)
        weights, outcomes = zip(*some, strict=True)
        yield Weighted(as_batch(outcomes, setup), np.array(weights, dtype=object))
        done += sum(map(float, weights))


def count_by_enumeration(setup: Setup, report: Report) -> Counts:
    counts, seats = Counts.zeros(setup, object), np.arange(setup.players)[:, None]
    for (dealt, final, _, gained, lost), weights in enumerated_batches(setup, report):
        each = np.tile(weights, (setup.players, 1))
        np.add.at(counts.by_dealt, (seats, dealt - 1, gained, lost.astype(np.intp)), each)
        np.add.at(counts.by_final, (seats, final - 1, lost.astype(np.intp)), each)
    return Counts(*(as_integers(part)[0] for part in counts))


def check_size(setup: Setup) -> None:
    try_every_view(setup.strategies, setup.players, setup.rules)
    if not _few_enough(setup):
        most = largest_table(setup.players, lambda players: _few_enough(setup.first(players)))
        reason = f"when {setup.rules.engine_only}, as every hand must be played out"
        raise TooBig(setup.players, reason, most)


def _few_enough(setup: Setup) -> bool:
    """Judge the number of hands by the endings of a few fixed deals."""
    rules, random, tries = setup.rules, Random(0), 40
    deals, found = count_deals(list(rules.deck.values()), setup.players), 0
    for _ in range(tries):
        cards = random.sample(all_cards(rules), setup.players)
        ways = endings(
            deal(rules, cards), Fraction(1), Counter(rules.deck) - Counter(cards), 0, setup
        )
        found += sum(1 for _ in islice(ways, 1 + MOST_HANDS * tries // deals))
        if deals * found > MOST_HANDS * tries:
            return False
    return True


def _draws(deck: Counter[Card]) -> Iterator[tuple[Fraction, Card, Counter[Card]]]:
    for card, copies in deck.items():
        yield Fraction(copies, deck.total()), card, deck - Counter([card])


def _deals(deck: Counter[Card], size: int) -> Iterator[tuple[Fraction, list[Card], Counter[Card]]]:
    if size == 0:
        yield Fraction(1), [], deck
        return
    for chance, card, rest in _draws(deck):
        for later_chance, later, left in _deals(rest, size - 1):
            yield chance * later_chance, [card, *later], left


def endings(
    step: Step, chance: Fraction, deck: Counter[Card], reused: int, setup: Setup
) -> Iterator[tuple[Fraction, Outcome]]:
    """`reused` counts the hand's discards that have been shuffled back in."""
    if isinstance(step, Outcome):
        yield chance, step
    elif isinstance(step, Turn):
        for option, p in chances(setup.strategies[step.seat - 1], step, setup.rules).items():
            yield from endings(step.then(option), chance * p, deck, reused, setup)
    else:
        if not deck:
            deck, reused = Counter(step.table.discards[reused:]), len(step.table.discards)
        if not deck:
            yield from endings(step.then(None), chance, deck, reused, setup)
        for p, card, rest in _draws(deck):
            yield from endings(step.then(card), chance * p, rest, reused, setup)
