from fractions import Fraction
from itertools import product
from statistics import fmean, stdev

import pytest

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.exercises.markup import words
from chaseace.lessons.house_rules import findings, trial
from chaseace.lessons.house_rules.explorers import AMOUNTS, Handicaps, RuleLab, ShuffleTest
from tests.practice.routes.listing import draws, pack, weighed

LESSON = catalogue.load(13)


def test_one_hand_by_listing_every_deal():
    deals = draws(pack(13, 4), 3)

    def first_loses(cards):
        return cards[0] == min((card for card in cards if cards.count(card) == 1), default=None)

    assert LESSON["all-match"].value == weighed(deals, lambda cards: len(set(cards)) == 1)
    assert LESSON["safe-hand"].value == LESSON["hand-guess"].value == weighed(deals, first_loses)
    assert LESSON["all-match"].value == Fraction(1, 425)


def test_the_short_game_agrees_with_exact_games():
    rules = ca.ChaseTheAce(counters=1, dealer="stays", shuffle="every hand")
    assert LESSON["duel"].value == ca.exact_games(2, ca.Threshold(6), rules).wins(1)


def test_the_games_needed_give_the_margin_asked_for():
    assert 2 * (0.2 * 0.8 / int(LESSON["games-needed"].value)) ** 0.5 == pytest.approx(0.002)


def test_safe_matches_help_in_a_hand_and_hardly_in_a_game():
    assert LESSON["game-guess"].value == "It hardly moves"
    before, after = trial.losses(trial.USUAL), trial.losses(findings.SAFE)
    assert all(0.025 < old - new < 0.035 for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize(
    "rules", [*findings.CHANGES.values(), trial.fixed_dealer(trial.handicap(-1, -0.5))], ids=repr
)
def test_each_rules_exact_games_agree_with_simulated_ones(rules):
    games = ca.simulate_games(3, trial.STRATEGY, rules, games=20_000, seed=1)
    assert ca.compare(trial.whole_games(3, rules), games).agrees


def test_a_dealer_who_stays_changes_the_game_and_not_the_hand():
    assert LESSON["widest"].model_answer() == "The deal stays with one player"
    lab = RuleLab()
    lab.set(dealer="stays")
    usual_hand, hand, usual_game, game = lab.numbers.cells
    assert hand == usual_hand
    assert game[0] == max(game) > usual_game[0] + 0.05
    lab.press("usual")
    assert lab.numbers.cells[3] == usual_game


def test_the_hints_lead_to_handicaps_that_are_fair_enough():
    explorer = Handicaps()
    assert "Keep trying" in explorer.summary.html
    explorer.set(first=-1)
    assert max(explorer.numbers["wins"]) == explorer.numbers.at(3, "wins")
    explorer.set(dealer=-0.5)
    assert "fair enough" in explorer.summary.html
    assert max(explorer.numbers["wins"]) == explorer.numbers.at(3, "wins")  # "A small edge".
    assert f"<strong>{trial.points(trial.gap(explorer.numbers['wins']))}" in explorer.summary.html
    assert "5,000 games" in words(LESSON["report"].model)


def test_every_handicap_can_be_worked_out():
    for first, dealer in product([min(AMOUNTS.values()), max(AMOUNTS.values())], repeat=2):
        assert sum(trial.wins(trial.fixed_dealer(trial.handicap(first, dealer)))) == 1


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (trial.handicap(0, 0), "harder for seat 1"),
        (lambda cards: [1], "Not fair enough"),
        (lambda cards: [], "never end"),
        (lambda cards: [1] if cards[2] else [2], "two"),
        (trial.handicap(float("nan"), 0), "never end"),
    ],
)
def test_a_rule_that_is_unfair_or_unplayable_is_told_why(rule, said):
    verdict = LESSON["fair"].judge(rule)
    assert not verdict.right
    assert said in verdict.message


def test_a_rule_of_another_kind_can_pass():
    assert LESSON["fair"].judge(lambda cards: [sum(cards) % len(cards) + 1]).right


def test_not_shuffling_makes_a_real_but_tiny_difference():
    assert LESSON["shuffle-guess"].value == findings.SHUFFLING[1]
    exact, _, low, high = trial.big_experiment().row(trial.LENGTH).values()
    assert exact < low < high < exact + 0.03
    assert trial.largest_shift(trial.big_experiment()) < 0.005


def test_the_interval_for_a_games_length_follows_from_the_games():
    sample = ca.simulate_games(3, trial.STRATEGY, games=2_000, seed=1)
    lengths = [hands for hands, (games, _) in sample.lengths_grid().rows() for _ in range(games)]
    _, mean, _, high = trial.experiment(3, "once", 2_000, 1).cells[0]
    assert mean == pytest.approx(fmean(lengths))
    assert high - mean == pytest.approx(1.96 * stdev(lengths) / 2_000**0.5, rel=0.01)


def test_the_shuffle_test_counts_its_misses_and_deals_afresh():
    explorer = ShuffleTest()
    first = explorer.numbers
    misses = sum(not low <= exact <= high for exact, _, low, high in first.cells)
    assert f"{misses} of the 4" in explorer.summary.html
    explorer.press("again")
    assert explorer.numbers["exact"] == first["exact"]
    assert explorer.numbers["simulated"] != first["simulated"]
