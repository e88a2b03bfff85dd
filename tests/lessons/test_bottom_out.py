"""Lesson 13's answers by other routes, its claims, and its explorers."""

import re
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

import chaseace as ca
from chaseace.answers.standings import Standings
from chaseace.counts.setup import Setup
from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.games.rules import all_cards
from chaseace.lessons.bottom_out.class_tournament import ClassTournament, judge_lead, read_entries
from chaseace.lessons.bottom_out.exercises import b, lead, with_blocks
from chaseace.lessons.bottom_out.explorers import DeckEditor, simulated_doubles
from chaseace.lessons.bottom_out.fairness import gap, seat_losses
from chaseace.odds.enumeration import enumerate_hands
from chaseace.trials.intervals import wilson

PLAN = catalogue.load(10)
ASSUMED, CHASE = ca.BottomOut(), ca.ChaseTheAce()


def prose():
    (source,) = [source for source in sources() if source.number == 10]
    return "\n".join(cell.source for cell in source.read().cells)


def matching(rules, first=None):
    pairs = [pair for pair in permutations(all_cards(rules), 2) if first in (None, pair[0])]
    return Fraction(sum(one == other for one, other in pairs), len(pairs))


def test_the_deck_in_the_prose_is_the_assumed_deck():
    rows = re.findall(r"^\| (\w+) \| (\d) \| (\d+) \| [A-Z]", prose(), re.MULTILINE)
    numbers = dict.fromkeys(range(1, 12), 4)
    deck = numbers | {card: int(count) for card, count, _ in rows}
    assert ca.BottomOut(deck, {card: int(value) for card, _, value in rows}) == ASSUMED
    assert len(rows) == 6
    assert [sum(n for n in deck.values() if n == size) for size in (4, 2)] == [52, 8]


def test_doubles_match_a_list_of_every_pair():
    assert PLAN["match-a-four"].value == matching(ASSUMED, first=4)
    assert PLAN["doubles"].value == matching(ASSUMED)
    assert matching(with_blocks(0)) * 56 * 55 == 152
    for blocks in (0, 2, 9):
        assert PLAN["any-blocks"].value.subs(b, blocks) == matching(with_blocks(blocks))


def test_doubles_are_what_the_engine_gives_a_dealer_who_always_draws():
    rules = ca.BottomOut({1: 4, 7: 3, "Lucky": 2, "Block": 2})
    hands = enumerate_hands(Setup.read(2, [ca.Stand(), lambda view: True], rules))
    assert sum(chance for chance, outcome in hands if outcome.table.safe) == matching(rules)


def test_simulated_doubles_catch_the_exact_chance():
    said, _ = simulated_doubles(ASSUMED, 100_000, seed=10)
    _, low, high, exact = map(float, re.findall(r"([\d.]+)%[*. )]", said.replace("95%", "")))
    assert low < exact < high


@pytest.mark.parametrize("rules", [CHASE, ASSUMED, with_blocks(5)], ids=["chase", "four", "five"])
def test_gaps_match_simulation(rules):
    sample = ca.simulate(3, rules=rules, hands=1_000_000, seed=1)
    losses = [sample.loses(seat) for seat in (1, 2, 3)]
    assert float(gap(3, rules)) == pytest.approx(max(losses) - min(losses), abs=0.002)
    assert max(losses) == losses[1]


def test_one_more_block_overturns_a_narrow_verdict():
    assert PLAN["fairer"].value == "There is little in it"
    assert lead(with_blocks(5)) < 0 < lead(ASSUMED) < Fraction(1, 100)
    assert PLAN["tipping-point"].value == 5
    assert PLAN["gap"].judge(f"{100 * float(gap(3, CHASE)):.2f}").right
    dealer = [seat_losses(3, rules).at(3, "loses") for rules in (ASSUMED, CHASE)]
    assert dealer[0] - dealer[1] < -0.05


def test_the_worksheets_table_of_gaps():
    blocks, gaps = (
        re.search(rf"^\| {head} \|(.*)\|", prose(), re.MULTILINE)[1].split("|")
        for head in ("Blocks", "Gap, in points")
    )
    computed = [f" {100 * float(gap(3, with_blocks(int(n)))):.2f} " for n in blocks]
    assert gaps == computed


def test_the_margin_matches_a_wilson_interval():
    low, high = wilson(300, 1200)
    assert float(PLAN["margin"].value) == pytest.approx((high - low) / 2, rel=0.03)


def simulated_margins(one, other, tries):
    """Two standard deviations of a share, a lead, a lead in separate tries, and two margins."""
    rng = np.random.default_rng(10)
    first, second, _ = rng.multinomial(tries, [one, other, 1 - one - other], 400_000).T / tries
    apart = first - rng.permutation(second)
    return 2 * np.array(
        [first.std(), (first - second).std(), apart.std(), first.std() + second.std()]
    )


def test_a_lead_has_its_own_wider_margin():
    own, together, apart, added = simulated_margins(0.25, 0.24, 1200)
    assert float(PLAN["lead"].value) == pytest.approx(together, rel=0.005)
    wrong = {mistake.name: float(mistake.value) for mistake in PLAN["lead"].mistakes}
    del wrong["Gave one standard error"]
    assert [*wrong.values()] == pytest.approx([own, apart, added], rel=0.005)
    assert [round(100 * margin, 1) for margin in (own, apart, together)] == [2.5, 3.5, 4.0]
    assert own < 0.03 < simulated_margins(0.25, 0.22, 1200)[1]
    assert PLAN["report"].judge("These games can't tell us which is better").right


def test_the_polls_options_are_its_four_margins():
    own, together, apart, added = 100 * simulated_margins(0.43, 0.38, 1000)
    quoted = [float(option.text.split()[-2]) for option in PLAN["poll"].options]
    assert quoted == pytest.approx([own, apart, together, added], abs=0.06)
    assert PLAN["poll"].model_answer() == f"No: it reaches about {together:.1f} points"


@pytest.mark.parametrize(
    ("won", "verdict"),
    [
        ([300, 300], "is level with Ben"),
        ([300, 264], "from −0.9 to 6.9 points. That includes 0"),
        ([300, 200], "more than luck"),
        ([300, 250, 100, 100, 100, 100], "luck has more chances"),
        ([300], "no lead to judge"),
    ],
)
def test_the_desk_judges_a_lead_by_its_own_interval(won, verdict):
    wins = np.repeat(np.eye(len(won) + 1, len(won), dtype=int), [*won, 1200 - sum(won)], axis=0)
    names = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"][: len(won)]
    assert verdict in judge_lead(Standings(names, wins, 1, CHASE, {}, 0))[0]


@pytest.mark.parametrize("threshold", [4, 5, 6, 7, 8])
def test_bottom_outs_gap_is_the_narrower_on_six_alone(threshold):
    editor = DeckEditor()
    editor.set(threshold=threshold)
    assert f"change on {threshold} or lower" in editor.summary.html
    shown = re.findall(r"([\d.]+) points", editor.summary.html)
    assert (float(shown[0]) < float(shown[1])) == (threshold == 6)
    assert PLAN["thresholds"].model_answer() == "On 6 alone"
    for rules, points in zip((ASSUMED, CHASE), shown, strict=True):
        sample = ca.simulate(3, ca.Threshold(threshold), rules, hands=500_000, seed=1)
        losses = [100 * sample.loses(seat) for seat in (1, 2, 3)]
        assert float(points) == pytest.approx(max(losses) - min(losses), abs=0.3)
        printed = re.search(rf"^\| {rules.title} \|(.*)\|", prose(), re.MULTILINE)[1].split("|")
        assert printed[threshold - 4].strip() == points


@pytest.mark.parametrize("typed", [2.5, "2,5", "1/2", "two", "", "1e1", "2.000", "9" * 5000])
@pytest.mark.parametrize("box", ["count Block", "count 4", "value Lucky"])
def test_the_deck_editor_refuses_what_is_not_a_whole_number(box, typed):
    editor = DeckEditor()
    editor.set(**{box: typed})
    assert editor.controls[box].description in editor.error
    assert "whole number" in editor.error
    assert (editor.summary.html, editor.chart.figure) == ("", None)
    editor.set(**{box: " 4.0 "})
    assert (editor[box], editor.error) == (4, "")


def test_the_extension_wants_better_than_the_usual_threshold():
    assert "chooses badly" in PLAN["strategy"].judge(ca.Threshold(6)).message
    assert "view.value" in PLAN["strategy"].judge(lambda view: view.card <= 6).message


def test_the_deck_editor_follows_its_boxes_and_recovers_from_a_bad_deck():
    editor = DeckEditor()
    opening = editor.summary.html
    assert "60 cards" in opening
    editor.set(**{"count Block": 5})
    assert editor.rules == with_blocks(5)
    assert "Bottom Out 7.43 points</strong> (exact)" in editor.summary.html
    editor.set(**{"count Block": -1})
    assert "count of the card Block" in editor.error
    assert editor.chart.figure is None
    editor.set(threshold=4, players=2, **{"value Lucky": 9})
    editor.press("reset")
    assert (editor.summary.html, editor.error) == (opening, "")
    editor.set(players=5)
    assert "give or take" in editor.summary.html
    assert "±" in editor.chart.numbers.html


def test_entries_are_read_as_people_type_them():
    entries, problems = read_entries("Ana 6\n\n Ben K, 7 \n李明:\t5\nAna 2\nCy\n8\nDi 6.5")
    assert entries == {"Ana": 6, "Ben K": 7, "李明": 5}
    assert [problem[:6] for problem in problems] == ["Line 5", "Line 6", "Line 7", "Line 8"]


def test_the_desk_runs_a_tournament_and_reports_bad_lines():
    desk = ClassTournament()
    assert desk.chart.figure is None
    desk.set(entries="<b>Zoë</b> 6\nBen 0\nCy 99\n<i>", game=CHASE, games=250)
    desk.press("run")
    first = desk.result.table()
    assert list(first.index) == ["<b>Zoë</b>", "Ben"]
    assert all(words in desk.summary.html for words in ("Left out: Cy.", "Line 4", "&lt;b&gt;Zoë"))
    assert "more than luck" in desk.summary.html
    assert not re.search("<[bi]>", desk.summary.html + desk.chart.numbers.html)
    desk.set(entries="Ana 6\nBen 5\nCy 7")
    assert desk.chart.figure is None
    desk.press("run")
    first = desk.result.table()
    desk.press("run")
    assert not desk.result.table().equals(first)
    desk.set(entries="Ana 6\nTwin 6")
    desk.press("run")
    assert "any of these could be the best" in desk.summary.html
    desk.set(entries="Ana 6")
    desk.press("run")
    assert "two entries" in desk.error


def test_the_deck_editor_says_in_its_own_words_that_a_deck_is_too_small():
    editor = DeckEditor()
    empty = {name: "0" for name in editor.controls if name.startswith("count")}
    settings = empty | {"count 4": "2", "count 5": "2", "players": 4}  # The fifth stop is six.
    editor.kept({"controls": settings, "built": {}}, None)
    assert "too small for 6 players" in editor.error
