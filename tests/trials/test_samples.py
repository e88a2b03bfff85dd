import tracemalloc
from collections import Counter
from fractions import Fraction
from math import comb, exp

import numpy as np
import pytest

import chaseace as ca
from chaseace.trials import many_games
from chaseace.trials.intervals import surprise, wilson
from chaseace.trials.many_games import ArrayGames
from chaseace.trials.randomness import happens, in_units, shuffled_tops
from chaseace.views import progress_bar
from tests.engine.tables import MIXED, arbitrary, arbitrary_boss

BOTTOM_OUT = ca.BottomOut()


@pytest.mark.parametrize("rules", [ca.ChaseTheAce(), BOTTOM_OUT])
def test_a_seed_fixes_the_sample(rules):
    first, again, other = (ca.simulate(rules=rules, hands=999, seed=s) for s in (1, 1, 2))
    assert first.table().equals(again.table())
    assert not first.table().equals(other.table())
    assert first.hands == 999
    assert type(first.loses(2, dealt=5)) is float


@pytest.mark.parametrize("rules", [ca.ChaseTheAce(), BOTTOM_OUT])
def test_the_largest_tables_run(rules):
    sample = ca.simulate(rules.most_players, rules=rules, hands=500, seed=1)
    assert sum(sample.counts(seat)[0] for seat in range(1, sample.players + 1)) > 400


def test_memory_does_not_grow_with_the_hands():
    def peak(hands):
        tracemalloc.start()
        ca.simulate(hands=hands, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(3_000_000) < 1.2 * peak(300_000)


def test_every_order_is_dealt_equally_often():
    orders = Counter(map(tuple, shuffled_tops(5, 4, 120_000, np.random.default_rng(1)).T))
    assert len(orders) == 120
    assert all(len(set(order)) == 4 for order in orders)
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 173  # Chi-square, 99.9%.


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("chance", [0, 0.001, 0.37, 0.999, 1])
def test_mixed_choices_happen_as_often_as_they_should(chance, dtype):
    units, places = in_units(np.array([0.5, chance])), np.ones(10**6, dtype)
    hits = happens(units, places, np.random.default_rng(1)).sum()
    assert abs(hits - 10**6 * chance) <= 4 * (10**6 * chance * (1 - chance)) ** 0.5


def test_wilson_interval_solves_its_defining_equation():
    for end in wilson(21, 100):
        assert abs(0.21 - end) == pytest.approx(1.959964 * (end * (1 - end) / 100) ** 0.5)
    assert (wilson(0, 10)[0], wilson(10, 10)[1]) == (0, 1)


@pytest.mark.parametrize("chance", [Fraction(1, 100), Fraction(1, 2)])
def test_surprise_bounds_the_exact_binomial_tail(chance):
    for hits in range(11, 21):
        tail = sum(comb(20, k) * chance**k * (1 - chance) ** (20 - k) for k in range(hits, 21))
        assert tail * 0.999999 <= exp(-surprise(hits, 20, chance)) <= tail * 21


@pytest.mark.parametrize("hands", [1, 30, 20_000])
def test_honest_samples_pass(hands):
    odds = ca.exact()
    assert (
        sum(not ca.compare(odds, ca.simulate(hands=hands, seed=s)).agrees for s in range(40)) <= 2
    )


@pytest.mark.parametrize(
    "table",
    [
        (4, arbitrary(1, MIXED), ca.LE_HER),
        (
            3,
            ca.Tactics(arbitrary(2, MIXED), boss=arbitrary_boss),
            ca.BottomOut({1: 3, 5: 3, "Boss": 2}),
        ),
        (3, arbitrary(3, MIXED), BOTTOM_OUT),
        (4, ca.Threshold(6), ca.BottomOut({1: 1, 9: 1, "Boss": 2, "Chance": 1, "Lucky": 1})),
    ],
)
def test_mixed_strategies_and_reshuffles_agree(table):
    assert ca.compare(ca.exact(*table), ca.simulate(*table, hands=300_000, seed=1)).agrees


@pytest.mark.parametrize("table", [{}, {"players": 2, "rules": BOTTOM_OUT}])
@pytest.mark.parametrize("limit", [5, 7])
def test_a_threshold_off_by_one_is_caught(table, limit):
    sample = ca.simulate(strategy=ca.Threshold(limit), hands=10**6, seed=1, **table)
    both = ca.compare(ca.exact(**table), sample)
    assert both.agrees is False
    assert both.table()["suspect"].any()
    assert "do not agree" in repr(both)


def test_one_impossible_hand_is_enough():
    sample = ca.simulate(strategy=ca.Stand(), hands=1000, seed=1)
    sample._counts.by_dealt[0, 12, 0, 1] += 1  # A King loses at a table of five.
    assert not ca.compare(ca.exact(strategy=ca.Stand()), sample).agrees


def test_wrong_chips_are_caught_even_when_losses_are_right():
    odds, sample = ca.exact(2, rules=BOTTOM_OUT), ca.simulate(2, rules=BOTTOM_OUT, seed=1)
    chips = ca.compare(odds, sample).chips_table()
    inside = (chips["low"] <= chips["exact"].astype(float)) & (chips["exact"] <= chips["high"])
    assert inside.mean() > 0.8
    counts = sample._counts.by_dealt
    counts[:, :, 0], counts[:, :, 1] = counts[:, :, 0] + counts[:, :, 1], 0
    assert not ca.compare(odds, sample).agrees


def test_cards_never_dealt_are_blank():
    sample = ca.simulate(hands=1, seed=1)
    both = ca.compare(ca.exact(), sample)
    assert sample.table().notna().sum().tolist() == [1] * 5
    assert both.table()["simulated"].notna().sum() == 5
    assert len(both.plot().data) == 10
    assert "–" in repr(sample)
    with pytest.raises(ValueError, match="more hands"):
        [sample.loses(1, dealt=card) for card in (1, 2)]


def test_one_counter_games_match_their_exact_odds():
    rules = ca.ChaseTheAce(king="block", ties="first", counters=1)
    games = ca.simulate_games(2, rules=rules, games=400_000, seed=1)
    low, high = games.interval(1)
    assert abs(games.wins(1) - ca.exact(2, rules=rules).loses(2)) < high - low  # 4 standard errors.
    assert games.lengths()["games"].to_dict() == {1: 400_000}


@pytest.mark.parametrize("rules", [ca.ChaseTheAce(), BOTTOM_OUT])
def test_wins_by_seat_and_by_strategy(rules):
    lineup = [ca.Threshold(6), lambda view: False, ca.Threshold(6), lambda view: True]
    games = ca.simulate_games(4, lineup, rules, games=600, seed=1)
    seats, kinds = games.table(), games.table("strategy")
    assert seats["wins"].sum() == games.lengths()["games"].sum() == 600
    assert list(kinds.index) == ["Threshold(6)", "your own strategy", "your own strategy (2)"]
    assert kinds["share"].iloc[0] == pytest.approx((games.wins(1) + games.wins(3)) / 2)
    assert kinds["low"].iloc[0] > kinds["high"].iloc[1]
    assert len(games.plot("strategy").data[0].y) == 3
    assert sum(games.plot_lengths().data[0].y) == pytest.approx(1)


def test_long_games_are_reported_as_unfinished():
    games = ca.simulate_games(games=500, seed=1, max_hands=11)
    assert 0 < games.unfinished < 500
    assert games.unfinished + games.table()["wins"].sum() == games.games == 500
    assert f"{games.unfinished} were unfinished after 11 hands" in repr(games)
    assert "5 were unfinished" in repr(ca.simulate_games(games=5, max_hands=1))


def test_an_interruption_keeps_the_completed_batches(monkeypatch):
    batches, play = set(), ArrayGames.play_a_hand

    def interrupting(batch):
        batches.add(batch)
        if len(batches) == 3:
            raise KeyboardInterrupt
        play(batch)

    monkeypatch.setattr(many_games, "BATCH_PLAYERS", 50)
    monkeypatch.setattr(ArrayGames, "play_a_hand", interrupting)
    games = ca.simulate_games(games=100, seed=1)
    assert (games.games, games.interrupted) == (20, True)
    assert "interrupted" in repr(games)


@pytest.mark.parametrize(
    "work",
    [
        lambda: ca.exact(3),
        lambda: ca.exact(2, rules=BOTTOM_OUT),
        lambda: ca.simulate(hands=10),
        lambda: ca.simulate_games(games=10),
        lambda: ca.equilibrium(2, ca.ChaseTheAce(ranks=3, suits=7)),
    ],
)
def test_slow_work_shows_progress(monkeypatch, capsys, work):
    monkeypatch.setattr(progress_bar, "PATIENCE", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    work()
    assert "%" in capsys.readouterr().err


def test_a_pipe_gets_no_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "PATIENCE", 0)
    ca.simulate(hands=10)
    assert capsys.readouterr().err == ""
