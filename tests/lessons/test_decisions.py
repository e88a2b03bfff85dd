"""Lesson 8's answers by a second route, the claims in its prose, and its replay."""

import pytest
from sympy import Rational

import chaseace as ca
from chaseace.course import catalogue
from chaseace.lessons.decisions.explorers import Replay

LESSON = catalogue.load(5)


def advice(card, players=2):
    return ca.coach(1, card, players=players, strategy=ca.Stand())


def best_threshold(players):
    others = [ca.Stand()] * (players - 1)
    return min(range(14), key=lambda t: ca.exact(players, [ca.Threshold(t), *others]).loses(1))


def test_the_counted_chances_match_the_coach():
    five = advice(5)
    assert (LESSON["stand"].value, LESSON["change"].value) == (five.stand, five.change)
    assert LESSON["saved"].value == 510 * (five.stand - five.change)
    for card in range(1, 13):
        assert LESSON["any-stand"].value.subs("c", card) == advice(card).stand
        assert LESSON["any-change"].value.subs("c", card) == advice(card).change


def test_regret_matches_every_rival_card_played_both_ways():
    def loses(rival, yours):
        return 1 in ca.play_hand([5, rival, "K"], 2, [yours, ca.Stand()]).losers

    rivals = [card for card in range(1, 14) for _ in range(4 - (card == 5))]
    regrets = [r for r in rivals if loses(r, ca.Threshold(13)) and not loses(r, ca.Stand())]
    assert advice(5).best == "Change"
    assert set(regrets) == {1, 2, 3, 4}
    assert LESSON["regret"].value == Rational(len(regrets), len(rivals))


def test_the_thresholds_lose_least_of_all_thresholds():
    assert LESSON["threshold"].value == best_threshold(2) == 6
    assert LESSON["five-players"].value == best_threshold(5) == 4


def test_the_simulation_picks_the_same_threshold():
    def lost(limit):
        return ca.simulate(2, [ca.Threshold(limit), ca.Stand()], hands=200_000, seed=5).loses(1)

    assert min(range(1, 10), key=lost) == LESSON["threshold"].value


def test_the_proses_claims():
    assert [advice(card).best for card in range(1, 14)] == ["Change"] * 6 + ["Stand"] * 7
    assert LESSON["judge"].right_option.text == "Only Ana"
    assert advice(5, players=5).best == "Stand"
    assert all(advice(3, players).change < advice(3, players).stand / 2 for players in (2, 5))


def test_the_extension_turns_down_a_plan_that_is_nearly_best():
    assert "The best loses" in LESSON["plan"].judge(ca.Threshold(7)).message


@pytest.mark.parametrize(("card", "players"), [(5, 2), (9, 4)])
def test_a_thousand_replays_come_near_the_exact_chances(card, players):
    replay = Replay()
    replay.set(card=card, players=players)
    replay.press("many")
    exact = advice(card, players)
    assert sum(replay.chart.figure.data[0].y) == 1000
    assert replay.losses("Stand") / 1000 == pytest.approx(float(exact.stand), abs=0.05)
    assert replay.losses("Change") / 1000 == pytest.approx(float(exact.change), abs=0.05)


def test_the_replay_opens_empty_and_starts_again_for_a_new_decision():
    replay = Replay()
    assert replay.chart.figure is None
    replay.press("once")
    replay.press("once")
    assert "In 2 deals" in replay.summary.html
    assert replay.last["Stand"].dealt == replay.last["Change"].dealt
    replay.set(card=13)
    assert (replay.outcomes.total(), replay.chart.figure) == (0, None)
    replay.press("once")
    assert replay.last["Change"].dealt[0] == 13
    replay.press("clear")
    assert (replay.outcomes.total(), replay.error) == (0, "")


def test_switching_by_counting_days():
    days = range(150)
    assert LESSON["switch"].value == sum(d % 10 < 3 for d in days) - sum(d % 25 < 3 for d in days)
