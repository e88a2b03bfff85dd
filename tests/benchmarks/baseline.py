"""The yardstick L: a plain Python loop that plays five-player hands of Threshold(6)."""

import random

HANDS = 100_000


def final_cards(pile):
    """Play a card for each seat and the top of the deck, with no engine objects."""
    cards, players, gave, seat = list(pile), len(pile) - 1, None, 0
    while seat < players:
        other = seat + 1
        if cards[seat] <= 6 and (gave is None or cards[seat] <= gave):
            while other < players and cards[other] == 13:
                other += 1
            gave = cards[other]
            cards[seat], cards[other] = cards[other], cards[seat]
        else:
            gave = None
        seat = other
    return cards[:players]


def plain_loop():
    deck = [rank for rank in range(1, 14) for _ in range(4)]
    losses = [[0] * 14 for _ in range(5)]
    for _ in range(HANDS):
        pile = random.sample(deck, 6)
        cards = final_cards(pile)
        lowest = min(cards)
        for seat, card in enumerate(cards):
            if card == lowest:
                losses[seat][pile[seat]] += 1
    return losses
