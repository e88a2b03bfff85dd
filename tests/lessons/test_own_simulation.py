import random
import re
from fractions import Fraction
from functools import cache

import pytest

import chaseace as ca
from chaseace.course import catalogue
from chaseace.lessons.own_simulation.explorers import HandTracer, OwnRuns, beside_exact
from chaseace.lessons.own_simulation.game import RULES, STRATEGY, after_turns, plain_odds
from tests.practice.routes.listing import draws, pack, weighed

LESSON = catalogue.load(12)
FUNCTIONS = {"turns": "take_turns", "repeat": "share_lost"}
FUNCTIONS |= {"filter": "lost_when_low", "group": "lost_by_card"}


def written(key, old="", new=""):
    """The worked solution's function, with a slip put into it."""
    code = re.search(r"```python\n(.*?)```", LESSON[key].solution, re.DOTALL)[1]
    assert old in code
    names = {}
    exec(code.replace(old, new), names)
    return names[FUNCTIONS.get(key, key)]


SAMPLE = "random.sample(deck, k=size)"
LOW = 'mine["card"] <= 6'


@pytest.mark.parametrize(
    ("key", "old", "new", "said"),
    [
        ("deal", "sample", "choices", "Dealt with replacement"),
        ("deal", SAMPLE, "[random.randint(1, 13) for _ in range(size)]", "with replacement"),
        ("deal", SAMPLE, "deck[:size]", "Never shuffled"),
        ("deal", SAMPLE, "[9, 2, 13, 2]", "Never shuffled"),
        ("deal", SAMPLE, "[float('nan')] * size", "list of four cards"),
        ("deal", SAMPLE, f"sorted({SAMPLE})", "Not a fair shuffle"),
        ("deal", SAMPLE, "[deck.pop() for _ in range(size)]", "Used up the deck"),
        ("deal", "k=size", "k=4", "Ignored the size"),
        ("deal", " * 4", "", "one suit"),
        ("deal", "range(1, 14)", "range(13)", "Not the whole deck"),
        ("swap", "= mine", "= cards[place]", "Copied one card"),
        ("swap", "= cards[place + 1]", "= mine", "Copied one card"),
        ("swap", "return cards", "return [9, 5, 2, 7]", "swapped the first two"),
        ("swap", "= cards[place + 1]", "= place + 1", "should change over"),
        ("turns", "<= 6", "< 6", "Stood on a 6"),
        ("turns", "cards[place] <= 6", "place <= 6", "Everybody changed"),
        ("turns", "cards[place] <= 6", "None", "Nobody changed"),
        ("turns", "[0, 1, 2]", "[0, 1]", "no turn"),
        ("turns", "cards[place] <= 6", "cards[0] <= 6", "should give"),
        ("losers", "card == lowest", "seat == final.index(lowest) + 1", "Forgot ties"),
        ("losers", "card == lowest", "card < lowest", "Nobody ever loses"),
        ("losers", "card == lowest", "lowest", "Everybody always loses"),
        ("losers", "min(", "max(", "highest card"),
        ("losers", "append(seat)", "append(seat - 1)", "from 0"),
        ("repeat", "lost + 1", "1", "Never added up"),
        ("repeat", "lost / hands", "lost", "Gave a count"),
        ("repeat", "lost / hands", "100 * lost / hands", "Gave a percentage"),
        ("repeat", "lost / hands", "[0.282, 0.376, 0.44][seat - 1]", "same answer"),
        ("repeat", "lost / hands", "1 - lost / hands", "hands survived"),
        ("repeat", "lost / hands", "lost / 20_000", "number of hands"),
        ("repeat", "= take_turns(cards)", "= cards[:3]", "Left out the swaps"),
        ("repeat", "in losers(final)", "== losers(final)[0]", "Forgot ties"),
        ("filter", LOW, 'mine["final"] <= 6', "final card"),
        ("filter", LOW, 'mine["card"] < 6', "Left out the 6s"),
        ("filter", 'low["lost"]', 'mine["lost"]', "card filter"),
        ("filter", f"mine[{LOW}]", 'rows[rows["card"] <= 6]', "seat filter"),
        ("filter", "mean()", "sum()", "Gave a count"),
        ("filter", 'low["lost"].mean()', "len(low) / len(mine)", "keep the rows"),
        ("group", '"card"', '"final"', "final card"),
        ("group", "mine.groupby", "rows.groupby", "seat filter"),
        ("group", "mean()", "mean() * float('nan')", "13 shares"),
    ],
)
def test_a_usual_slip_fails_and_is_named(key, old, new, said):
    verdict = LESSON[key].judge(written(key, old, new))
    assert not verdict.right
    assert said in verdict.message


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("deal", f"return {SAMPLE}", "random.shuffle(deck)\n    return deck[:size]"),
        ("turns", "<= 6", "< 7"),
        ("losers", "card == lowest", "card <= lowest"),
        ("repeat", "lost = lost + 1", "lost += 1"),
        ("filter", 'low["lost"].mean()', 'low["lost"].sum() / len(low)'),
    ],
)
def test_another_right_way_passes(key, old, new):
    assert LESSON[key].judge(written(key, old, new)).right


def test_a_check_leaves_the_students_shuffles_as_they_were():
    before = random.getstate()
    LESSON["deal"].judge(written("deal"))
    assert random.getstate() == before


@cache
def every_hand():
    """Each deal played by the student's own program, which shares nothing with the engine."""
    take_turns, losers = written("turns"), written("losers")
    deals = draws(pack(13, 4), 4).items()
    return {(cards, tuple(losers(take_turns(list(cards))))): ways for cards, ways in deals}


@pytest.mark.parametrize(
    ("key", "seat", "given"),
    [
        ("guess", 3, lambda cards: True),
        ("exact-low", 2, lambda cards: cards[1] <= 6),
        ("exact-king", 3, lambda cards: cards[2] == 13),
    ],
)
def test_the_students_program_gives_the_exact_answers(key, seat, given):
    listed = weighed(every_hand(), lambda hand: seat in hand[1], lambda hand: given(hand[0]))
    assert LESSON[key].value == listed


def test_the_other_answers_and_the_hands_in_the_prose():
    assert LESSON["put-back"].value == Fraction(
        sum(a == b for a in pack(13, 4) for b in pack(13, 4)), 52**2
    )
    assert LESSON["reach"].value == Fraction(2, 100)
    assert LESSON["buses"].value == Fraction(2, 5)
    assert after_turns([4, 9, 6, 9]) == [9, 6, 9, 4]
    assert after_turns([2, 2, 8, 10])[:3] == [2, 8, 10]
    assert after_turns([7, 7, 9, 1])[:3] == [7, 7, 9]


def test_the_tracer_follows_the_engine_and_is_kept():
    states = []
    tracer = HandTracer().kept(None, states.append)
    for _ in range(12):
        for _ in range(4):
            tracer.press("next")
        hand = ca.play_hand(tracer.dealt, 3, STRATEGY, RULES)
        assert tracer.numbers.cells[-1][:3] == list(hand.final)
        assert re.findall(r"seat (\d)", tracer.summary.html) == [str(s) for s in hand.losers]
        assert HandTracer().kept(states[-1], None).summary.html == tracer.summary.html
        tracer.press("deal")


def test_own_runs_uses_the_students_function():
    runs = OwnRuns(written("repeat"))
    runs.set(hands=10_000)
    assert runs.numbers["yours"] == pytest.approx(runs.numbers["exact"], abs=0.02)
    runs = OwnRuns(lambda seat, hands: 0.9)
    assert "0 of the 3" in runs.summary.html
    with pytest.raises(ValueError, match="between 0 and 1"):
        OwnRuns(lambda seat, hands: None)


def test_shares_are_set_beside_the_exact_chances():
    table = beside_exact(dict.fromkeys(range(1, 14), 0.5), seat=3)
    king = f"{float(plain_odds().loses(3, dealt=13)):.2%}"
    assert table.row(13) == {"your share": "50.00%", "exact chance": king}
    assert "Mend" in beside_exact(0.5, seat=3)
