import random

import pytest

from chaseace.room import state
from chaseace.room.activities import card_table


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Nobody is hurried or held back, and the deals are seeded."""
    seeds = random.Random(1)
    monkeypatch.setattr(card_table, "SystemRandom", lambda: random.Random(seeds.random()))
    monkeypatch.setattr(card_table, "PACE", card_table.Pace(computer=0, turn=300, result=300))
    monkeypatch.setattr(state, "MOST_MESSAGES_A_SECOND", 10**6)
