"""Lesson 1's answers by listing deals, its prose, and its two explorers."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import perm

import pytest

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.course.notebook import Lesson
from chaseace.course.work.store import Work
from chaseace.lessons.counting.explorers import CARDS, SixCards
from chaseace.views.venn import Venn
from chaseace.widgets.explorers.quick_deals import QuickDeals

PLAN = catalogue.load(1)
SMALL = ca.ChaseTheAce(ranks=3, suits=2)


def losses(rules, players):
    """Whether seat 1 loses, for every deal of the cards."""
    deck = [card for card, copies in rules.deck.items() for _ in range(copies)]
    return [deal[0] == min(deal) for deal in permutations(deck, players)]


def test_the_counts_are_those_of_the_grid():
    assert PLAN["deals"].value == 6 * 5
    assert PLAN["losing"].value == 30 * ca.exact(2, ca.Stand(), SMALL).loses(1) == 18
    assert PLAN["frequency"].value == Fraction(28, 100)


@pytest.mark.parametrize(
    ("key", "rules", "players"),
    [("small", SMALL, 2), ("five-small", SMALL, 5), ("full-deck", ca.ChaseTheAce(), 2)],
)
def test_each_chance_is_the_share_of_all_deals_that_lose(key, rules, players):
    lost = losses(rules, players)
    assert PLAN[key].value == Fraction(sum(lost), len(lost))


def test_the_venn_diagram_holds_the_deals_by_who_loses_them():
    deals = permutations(CARDS.values(), 2)
    losers = Counter(ca.play_hand(list(deal), 2, ca.Stand(), SMALL).losers for deal in deals)
    regions = tuple(losers[who] for who in [(1,), (1, 2), (2,), ()])
    assert PLAN["both"].value == regions[1]
    assert any(str(regions) in cell.source for cell in sources()[0].read().cells)


def test_a_venn_diagram_says_what_it_holds_and_keeps_its_labels_as_text():
    venn = Venn("<b>", "Dog", (1, 2, 3, 0))
    assert "both: 2; only “Dog”: 3; neither: 0" in repr(venn)
    assert "<b>" not in venn._repr_html_()


def test_the_languages_by_listing_the_class():
    french, spanish = set(range(14)), set(range(10, 21))
    assert (len(spanish), len(french & spanish)) == (11, 4)
    assert PLAN["languages"].value == Fraction(len(french | spanish), 30)


def test_ties_put_every_seat_above_one_in_five():
    odds = ca.exact(5, ca.Stand())
    assert {odds.loses(seat) for seat in range(1, 6)} == {PLAN["guess"].value}
    assert PLAN["guess"].shown_answer() == "about 23%"
    assert "about 115 losers" in PLAN["guess"].explanation


def test_only_one_suit_gives_one_in_five():
    fair = [
        suits
        for suits in (1, 4, 8)
        if 5 * ca.exact(5, ca.Stand(), ca.ChaseTheAce(suits=suits)).loses(1) == 1
    ]
    assert fair == [1]
    assert "13 hearts" in PLAN["which-deck"].right_option.text


def test_the_numbers_in_the_words():
    assert 300e6 < perm(52, 5) < 320e6
    assert PLAN["small"].value > Fraction(1, 2)
    assert ca.play_hand([3, 3, 7, 9, "K"], 5, ca.Stand()).losers == (1, 2)


def test_the_extension_catches_a_function_that_forgets_ties():
    assert "i_lose(2, [2])" in PLAN["i-lose"].judge(lambda a, others: a < min(others)).message
    assert not PLAN["i-lose"].judge(lambda mine, others: mine <= others[0]).right


def test_the_dealer_marks_every_lowest_card_and_counts_your_losses():
    dealer, lost, ties = QuickDeals(seed=1), 0, 0
    assert "no hands yet" in dealer.summary.html
    for _ in range(60):
        dealer.press("deal")
        ranks = [rank for rank, _ in dealer.cards]
        assert len(set(dealer.cards)) == 5
        assert dealer.picture.value.count("✗ Lost") == ranks.count(min(ranks))
        lost, ties = lost + (ranks[0] == min(ranks)), ties + (ranks.count(min(ranks)) > 1)
    assert ties and f"lost {lost} of 60" in dealer.summary.html
    assert dealer.error == ""


def test_the_tally_is_of_the_no_swap_game_and_survives_a_restart(tmp_path):
    dealer = QuickDeals(**Lesson(PLAN, Work(tmp_path)).saving("no-swaps"))
    for _ in range(5):
        dealer.press("deal")
    restarted = Lesson(PLAN, Work(tmp_path))
    assert QuickDeals(**restarted.saving("no-swaps")).score == dealer.score
    tally = restarted.tally("no-swaps")
    assert len(tally) == 5
    assert set(tally["opponents"]) == {"Stand()"}
    assert not tally["changed"].any()


def test_the_grid_points_to_a_wrong_mark_until_there_is_none():
    explorer, deals = SixCards(), list(permutations(CARDS, 2))
    assert "Marked: 0." in explorer.summary.html
    lower = [f"{mine} {theirs}" for mine, theirs in deals if CARDS[mine] < CARDS[theirs]]
    tied = [f"{mine} {theirs}" for mine, theirs in deals if mine[0] == theirs[0]]
    for marks, advice in [
        (lower, "your A♠ against their A♥"),
        ([*lower, *tied, "3♥ 2♠"], "your 3♥ against their 2♠"),
        (lower + tied, "Marked: 18.</strong> ✓"),
    ]:
        explorer.grid.value = marks
        explorer.press("check")
        assert advice in explorer.summary.html
    assert explorer.error == ""
