import doctest
import json
from fractions import Fraction
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sympy import Rational

import chaseace as ca
from chaseace.course.classdata import class_code, my_code, pool, pool_class, pooling, show_code
from chaseace.games.rules import all_cards
from tests.classdata.hand_ins import press
from tests.classdata.tallies import real_hands, student
from tests.table.sitter import Sitter

ANA, BEN = student(20, seed=1), student(30, seed=2, seat=5)
SEAT_1, SEAT_5 = Rational(312401, 1924650), Rational(107433359, 458066700)


def problems(pooled):
    return dict(zip(pooled.left_out["where"], pooled.left_out["problem"], strict=True))


def test_each_problem_is_reported_by_line_and_left_out():
    lines = [
        "Send me your codes",
        f"Ana: {class_code(ANA[:8])}",
        f"Ben: {class_code(BEN)}",
        f"Cy: {class_code(student(10, 3, rules=ca.ChaseTheAce(king='block')))}",
        f"Di: {class_code(student(10, 4))[:-3]}",
        f"Ana: I played more {class_code(ANA)} and Ben's was {class_code(BEN)}",
        f"Ed: {class_code(student(10, 5, players=4))}",
    ]
    pooled = pool("\n".join(lines))
    assert problems(pooled) == {
        "Line 2": "duplicate",
        "Line 4": "different rules",
        "Line 5": "typo",
        "Line 6, code 2": "duplicate",
        "Line 7": "different rules",
    }
    assert "Line 6, code 1 has a later code" in repr(pooled)
    assert "The line reads “Di: ACE1-" in repr(pooled)
    assert (pooled.hands, pooled.losses) == (50, ANA["lost"].sum() + BEN["lost"].sum())
    assert pooled.estimate == pooled.losses / 50
    assert list(pooled.table()["hands"]) == [30, 20]


def test_two_students_with_the_same_counts_both_count():
    pooled = pool(class_code(ANA) + "\n" + class_code(ANA[::-1]))
    assert (pooled.hands, problems(pooled)) == (40, {})


def test_a_student_who_changes_seat_and_opponents_is_still_one_student():
    later = pd.concat([ANA, student(10, 6, seat=3, strategy=ca.Stand())])
    pooled = pool(class_code(later) + "\n" + class_code(ANA))
    assert (pooled.hands, problems(pooled)) == (30, {"Line 2": "duplicate"})


def test_the_teacher_can_choose_the_game_against_the_majority():
    text = "\n".join(map(class_code, [ANA, BEN, student(10, 5, players=4)]))
    assert pool(text, players=4).hands == 10
    assert pool(text, rules=ca.LE_HER).hands == 0


def test_the_exact_value_follows_the_seats_played():
    assert pool(class_code(ANA), class_code(BEN)).exact == (20 * SEAT_1 + 30 * SEAT_5) / 50
    assert pool(class_code(student(9, 1, strategy=ca.Stand()))).exact == Rational(28837, 124950)


def test_the_exact_value_for_a_student_unlike_the_computer_matches_every_deal():
    rules, seats = ca.ChaseTheAce(ranks=3, suits=2), [ca.Stand(), ca.Threshold(1), ca.Stand()]
    lost = [
        2 in ca.play_hand(pile, players=3, strategy=seats, rules=rules).losers
        for pile in permutations(all_cards(rules), 4)
    ]
    pooled = pool(class_code(student(12, 1, 2, 3, rules, ca.Stand())), strategy=ca.Threshold(1))
    assert pooled.exact == Fraction(sum(lost), len(lost))
    assert "the student changes on A or lower and the computer always stands" in repr(pooled)


def test_real_hands_pool_with_codes():
    real = real_hands(10, seed=7)
    pooled = pool(class_code(ANA), {"a.csv": real, "b.csv": real, "c.csv": real_hands(5, 8, 4)})
    assert problems(pooled) == {"b.csv": "duplicate", "c.csv": "different rules"}
    assert (pooled.hands, pooled.losses) == (70, ANA["lost"].sum() + real["lost"].sum())
    assert list(pooled.table().index) == ["Line 1", *(f"a.csv, seat {n}" for n in range(1, 6))]
    assert "not independent" in repr(pooled)
    assert "more rows for some seats" in repr(pool(real[:-1]))


def test_the_interval_is_wide_enough_for_players_who_share_a_deal():
    deals = real_hands(1500, seed=9)
    pools = [pool(deals[start : start + 250]) for start in range(0, len(deals), 250)]
    assert all(one.interval[0] < one.exact < one.interval[1] for one in pools)
    spread = np.std([one.estimate for one in pools])
    assert all(one.interval[1] - one.interval[0] > 2 * 1.96 * spread for one in pools)


def test_a_table_too_big_for_exact_odds_is_still_pooled():
    pooled = pool(real_hands(5, 1, 8, ca.BottomOut()), rules=ca.BottomOut())
    assert (pooled.hands, pooled.exact) == (40, None)
    assert "no exact value" in repr(pooled)
    assert len(pooled.plot().data) == 2


def test_the_dot_plot_stacks_equal_shares_and_keeps_names_as_text():
    pooled = pool(class_code(ANA), {"<b>Zoë</b>": ANA[::-1]})
    dots, estimate, exact = pooled.plot().data
    assert dots.x[0] == dots.x[1] == pytest.approx(ANA["lost"].mean(), abs=0.0126)
    assert dots.y == (1, 2)
    assert (estimate.x[0], exact.x[0]) == (pooled.estimate, float(SEAT_1))
    assert dots.hovertext[1].startswith("&lt;b&gt;Zoë")


def test_nothing_to_pool():
    pooled = pool("hello")
    assert "No hands to pool" in pooled._repr_html_()
    with pytest.raises(ValueError, match="No hands were pooled"):
        pooled.plot()


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: pool(5),
        lambda: pool("", players=1),
        lambda: pool("", strategy="stand"),
        lambda: pool_class(rules="Bottom Out"),
        lambda: show_code("tally"),
    ],
)
def test_wrong_arguments_are_refused_at_once(wrong):
    with pytest.raises((TypeError, ValueError), match=r"you gave|not "):
        wrong()


def test_the_code_button_reads_the_tally_afresh():
    played = [ANA[:2]]
    panel = show_code(lambda: played[-1])
    _, _, box, _ = panel.children
    press(panel, "Get my code")
    assert (box.children, "Play 3 more" in panel.error) == ((), True)
    played.append(ANA)
    press(panel, "Get my code")
    assert (box.children[0].code, panel.error) == (class_code(ANA), "")


def test_the_examples_in_help_are_true():
    for module in (my_code, pooling):
        assert doctest.testmod(module) == (0, 1 + (module is pooling))


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs" / "class-data.md"
    names = {}
    exec(page.read_text(encoding="utf-8").split("```python")[1].split("```")[0], names)
    assert names["pooled"].exact == SEAT_1


def test_the_card_tables_tally_is_one_student_even_after_a_restart():
    def play(hands, saved=()):
        sitter = Sitter(strategy=ca.Stand(), seed=hands, tally=saved)
        while len(sitter.table.tally) < hands:
            sitter.press(next(label for label in sitter.labels if label != "Change"))
        return sitter.table.tally

    before = play(5)
    after = play(8, json.loads(before.to_json(orient="records")))
    pooled = pool(class_code(before) + "\n" + class_code(after))
    assert (pooled.hands, problems(pooled)) == (8, {"Line 1": "duplicate"})
    assert pooled.exact == Rational(28837, 124950)


REAL = real_hands(12, seed=11)


@pytest.mark.parametrize("earlier", [REAL[:5], REAL[:30], REAL[30:]], ids=["one", "top", "bottom"])
def test_a_file_added_again_with_more_rows_counts_once(earlier):
    for files in permutations([("old.csv", earlier), ("new.csv", REAL)]):
        pooled = pool(dict(files))
        assert (pooled.hands, problems(pooled)) == (60, {"old.csv": "duplicate"})


def corrected(rows):
    return rows.assign(card=[1 + rows["card"][0] % 13, *rows["card"][1:]], lost=False)


@pytest.mark.parametrize("size", [10, 60])
@pytest.mark.parametrize(
    "change",
    [corrected, lambda rows: corrected(rows).sort_values("card"), lambda rows: rows.drop(7)],
    ids=["corrected", "sorted too", "a row deleted"],
)
def test_a_file_that_was_changed_replaces_the_earlier_one(change, size):
    new = change(REAL[:size])
    pooled = pool({"old": REAL[:size], "new": new})
    assert (pooled.hands, pooled.losses) == (len(new), new["lost"].sum())
    assert problems(pooled) == {"old": "duplicate"}


def test_separate_tables_all_count_even_if_they_are_sorted():
    tables = {seed: real_hands(1 + seed**2 // 4, seed) for seed in range(30)}
    assert problems(pool(tables)) == {}
    assert problems(pool({n: tables[n].sort_values(["card", "seat"]) for n in tables})) == {}


def test_a_bad_hand_is_set_aside_and_named():
    pooled = pool({"Ana": ANA.assign(card=[99, *ANA["card"][1:]]), "Ben": BEN})
    assert (pooled.hands, problems(pooled)) == (49, {"Ana": "bad rows"})
    assert "Row 1 of the tally: There is no card 99" in repr(pooled)


def test_the_box_keeps_its_chat_and_files_and_one_file_can_be_removed():
    box = pool_class()
    box.chat.text.value = class_code(ANA)
    box.add([("hands.csv", rows.to_csv().encode()) for rows in (REAL[:30], REAL)])
    box = pool_class()
    box.refresh()
    assert (box.pooled.hands, problems(box.pooled)) == (80, {"hands.csv": "duplicate"})
    box.remove("hands.csv (2)")
    assert (box.pooled.hands, problems(box.pooled)) == (50, {})
    assert pool_class(players=5).chat.text.value == ""


def test_the_box_calls_cards_by_their_names():
    menu = [label for label, _ in pool_class()._strategy.options]
    assert " ".join(label.split()[4] for label in menu[2:]) == "A 2 3 4 5 6 7 8 9 10 J Q"
