"""Seat 1's chance of losing under Threshold(6), by two tuned models in icepool."""

from collections import Counter

import icepool

from tests.benchmarks.baseline import final_cards

LIMIT, HIGH, KING = 6, 12, 13
LOST, SAFE = (-1, 0, 0, ()), (-2, 0, 0, ())


class SeatOne(icepool.MultisetEvaluator):
    """Sees each rank in turn, from the Ace, with the places in the deal that hold it."""

    def initial_state(self, order, outcomes, sizes):
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return (0,) * len(sizes)

    def next_state(self, pile, order, rank, dealt):
        # Only the order of the ranks matters, and only the two lowest can lose.
        earlier = len(set(pile) - {0})
        if rank == KING:
            card = KING
        elif rank <= LIMIT:
            card = earlier + 1
        else:
            card = LIMIT + earlier + 1 if earlier < 2 else HIGH
        return tuple(card if here else old for old, here in zip(pile, dealt, strict=True))

    def final_outcome(self, pile, order, outcomes, sizes):
        cards = final_cards(pile)
        return cards[0] == min(cards)


def by_evaluator(players):
    deal = icepool.Deck(range(1, 14), times=4).deal((1,) * (players + 1))
    return SeatOne().evaluate(deal).probability(True)


def by_chain(players):
    """A state is the cards to come, seat 1's final card or 0, the card on offer, and the deck."""
    deck = tuple((rank, 4) for rank in range(1, 14))
    states = icepool.Die([(players + 1, 0, 0, deck)])
    for _ in range(players + 1):
        states = states.map(_deal_a_card, star=False)
    return states.probability(LOST)


def _deal_a_card(state):
    if state in (LOST, SAFE):
        return state
    following = Counter()
    for card, copies in state[3]:
        if copies:
            following[_after(state, card)] += copies
    return icepool.Die(following)


def _after(state, card):
    to_come, mine, offer, deck = state
    deck = tuple((rank, copies - (rank == card)) for rank, copies in deck)
    at_deck = to_come == 1
    if offer and card == KING and not at_deck:
        return to_come - 1, mine, offer, deck
    holds = offer or card
    passes = holds <= min(card, LIMIT)
    kept = [card] * bool(offer) + [holds] * (not passes and not at_deck)
    if kept and not mine:
        mine = kept[0]
    if any(other < mine for other in kept):
        return SAFE
    if at_deck or mine == 1:
        return LOST
    offer = holds * passes
    if not mine:
        return to_come - 1, mine, offer, deck
    merged = Counter()
    for rank, copies in deck:
        merged[_like(rank, mine)] += copies
    return to_come - 1, mine, offer and _like(offer, mine), tuple(sorted(merged.items()))


def _like(rank, mine):
    """The rank that stands for all that play alike, once seat 1's final card is known."""
    if rank < mine:
        return 1 if rank <= LIMIT else LIMIT + 1
    return rank if rank <= LIMIT else max(mine, LIMIT + 1)
