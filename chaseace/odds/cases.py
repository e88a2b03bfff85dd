"""Chase the Ace counted by case: what reaches a seat, and what the seat then says.

Nothing ever reaches seat 1, so its Change is split by the card that it ends with.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple, cast

import numpy as np

from chaseace.counts import MoveTable, Report, Setup, distinct
from chaseace.games import Card, ChaseTheAce, Outcome
from chaseace.odds.enumeration import check_size, enumerate_hands
from chaseace.odds.listing import Listing, add_products, weigh_endings
from chaseace.odds.routes import solver_for
from chaseace.odds.solver import Solver
from chaseace.players.lookup import Array, as_integers


class SeatStory(NamedTuple):
    """One seat's hand. A new card is "lower", "equal" or "higher", beside the card dealt."""

    seat: int
    dealt: Card
    meets: str  # The new card from a swap; "skip" or "block"; or "" if nobody asks.
    says: str  # "stand" or "ask", or "" with no turn.
    ends: str  # The new card from seat 1's Change, and otherwise "".
    lost: bool


class _Ways(NamedTuple):
    by_move: Array  # [seat, offer, card dealt, changes, lost]
    first_change: Array  # [card dealt, final card, lost], when seat 1 says Change.


def count_stories(setup: Setup, report: Report) -> Counter[SeatStory]:
    rules = cast(ChaseTheAce, setup.rules)
    if rules.engine_only:
        return _played(setup, report)
    solver = solver_for(setup)
    by_move, first_change = _solved(solver, report) if solver else _listed(setup, report)
    by_move[0, :, :, 1] = 0  # These are in first_change.
    cards: list[Any] = [None, *rules.deck]
    stories = Counter[SeatStory]()
    for seat, offer, card, changes, lost in np.argwhere(by_move).tolist():
        meets, says = meets_and_says(rules, cards[offer], cards[card], changes)
        story = SeatStory(seat + 1, cards[card], meets, says, "", bool(lost))
        stories[story] += int(by_move[seat, offer, card, changes, lost])
    for card, final, lost in np.argwhere(first_change).tolist():
        ends = beside(rules, cards[final], cards[card])
        story = SeatStory(1, cards[card], "", "ask", ends, bool(lost))
        stories[story] += int(first_change[card, final, lost])
    return stories


def meets_and_says(
    rules: ChaseTheAce, offer: Card | None, dealt: Card, changes: int
) -> tuple[str, str]:
    reply = rules.step(offer, dealt)
    meets = "" if offer is None else _meeting(rules, reply.kind, reply.holds, dealt)
    return meets, ("stand", "ask")[changes] if reply.has_turn else ""


def _meeting(rules: ChaseTheAce, kind: str, holds: Card, dealt: Card) -> str:
    if kind == "swap":
        return beside(rules, holds, dealt)
    return "skip" if kind == "skip" else "block"


def beside(rules: ChaseTheAce, new: Card, old: Card) -> str:
    rise = rules.value(new) - rules.value(old)
    return "higher" if rise > 0 else "lower" if rise < 0 else "equal"


def _solved(solver: Solver, report: Report) -> _Ways:
    visits, weights = solver.visits(report)[:-1], solver.weights[:-1]
    losses, first_losses = np.zeros_like(visits), np.zeros_like(visits[0, :, :, 0])
    for final, risks in solver.risks_by_final(report):
        losses += risks * weights
        first_losses[:, final] = risks[0, 0, :, 1] * weights[0, 0, :, 1]
    firsts = np.zeros_like(first_losses)
    for card in np.flatnonzero(visits[0, 0, :, 1]).tolist():
        firsts[card] = visits[0, 0, card, 1] * _first_gets(solver, card)
    return _Ways(
        np.stack([visits - losses, losses], axis=-1),
        np.stack([firsts - first_losses, first_losses], axis=-1),
    )


def _first_gets(solver: Solver, card: int) -> Array:
    """The chance of each final card when seat 1 offers `card`. No strategy has a say in it."""
    left = solver.counts.astype(object) * Fraction(1)
    left[card] -= 1
    gets: Array = np.zeros_like(left)
    still_asking = Fraction(1)
    for moves in [*[solver.moves.seat] * (len(solver.weights) - 2), solver.moves.deck]:
        chances, skipped = still_asking * left / left.sum(), moves.skipped[card, :, 0]
        np.add.at(gets, moves.asker_gets[card, ~skipped, 0], chances[~skipped])
        if not (still_asking := chances[skipped].sum()):
            break
        left[skipped] -= left[skipped] / left[skipped].sum()  # One of them has been passed.
    return gets


def _listed(setup: Setup, report: Report) -> _Ways:
    listing, moves = Listing(setup), MoveTable(cast(ChaseTheAce, setup.rules))
    by_move = np.zeros((setup.players, moves.width, moves.width, 2, 2), listing.dtype)
    firsts = np.zeros((moves.width, moves.width - 1, 2), listing.dtype)
    for dealt, weight, trades in listing.trades(report):
        endings, which = distinct(np.vstack([trades.cards, trades.drawing]))
        by_gain, by_final = weigh_endings(listing, *np.split(endings, 2))
        offer = np.zeros_like(dealt[0])
        for seat, outcomes in enumerate(by_gain.sum(axis=2).astype(listing.dtype)):
            move = offer, dealt[seat], trades.asked[seat].astype(np.intp)
            np.add.at(by_move[seat], move, weight[:, None] * outcomes[which])
            offer = moves.seat.passed_on[move]
        if (asked := trades.asked[0]).any():
            add_products(firsts, dealt[0, asked], weight[asked], by_final[0, which[asked]])
    return _Ways(by_move, np.insert(firsts, 0, 0, axis=1))


def _played(setup: Setup, report: Report) -> Counter[SeatStory]:
    check_size(setup)
    chances: dict[SeatStory, Fraction] = {}
    done = 0.0
    for chance, outcome in enumerate_hands(setup):
        for story in _stories_in(outcome, cast(ChaseTheAce, setup.rules)):
            chances[story] = chances.get(story, 0) + chance
        report(done := done + float(chance))
    counts, _ = as_integers(np.array(list(chances.values()), dtype=object))
    return Counter(dict(zip(chances, counts, strict=True)))


def _stories_in(outcome: Outcome, rules: ChaseTheAce) -> Iterator[SeatStory]:
    history = outcome.table.history
    for seat, dealt in enumerate(history[0].cards, 1):
        meets = says = ends = ""
        for moment in history:
            kind, speaker, other, *_ = moment.event
            if other == seat != speaker:
                meets = _meeting(rules, kind, moment.card(seat), dealt)
            if speaker == seat and kind in ("stand", "ask"):
                says = kind
        if (seat, says) == (1, "ask"):
            ends = beside(rules, outcome.table.card(1), dealt)
        yield SeatStory(seat, dealt, meets, says, ends, seat in outcome.losers)
