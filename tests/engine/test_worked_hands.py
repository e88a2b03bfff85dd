import pytest

import chaseace as ca


def cards(text, rules):
    return tuple(rules.card(word) for word in text.split() if word != "|")


@pytest.mark.parametrize(
    ("king", "pile", "final", "losers"),
    [
        ("skip", "5 2 7 9 10 A", "2 5 7 9 10", (1,)),
        ("block", "5 2 7 9 10 A", "2 5 7 9 10", (1,)),
        ("skip", "3 K 9 5 8 2", "9 K 5 8 2", (5,)),
        ("block", "3 K 9 5 8 2", "3 K 9 8 2", (5,)),
        ("skip", "9 8 2 K K J", "9 8 J K K", (2,)),
        ("block", "9 8 2 K K J", "9 8 2 K K", (3,)),
        ("skip", "4 4 10 J Q 4", "4 10 J Q 4", (1, 5)),
        ("block", "4 4 10 J Q 4", "4 10 J Q 4", (1, 5)),
        ("skip", "2 K K K K A", "A K K K K", (1,)),
        ("block", "2 K K K K A", "2 K K K K", (1,)),
        ("none", "2 K K K K A", "K K K K A", (5,)),
    ],
)
def test_chase_the_ace(king, pile, final, losers):
    rules = ca.ChaseTheAce(king=king)
    hand = ca.play_hand(pile.split(), rules=rules)
    assert (hand.final, hand.losers) == (cards(final, rules), losers)


@pytest.mark.parametrize(
    ("pile", "final", "losers", "gained"),
    [
        ("2 Block 9 10", "2 Block 9 10", (1,), {}),
        ("9 2 Reverse 10 | 11", "10 9 Reverse 11", (2,), {}),
        ("8 2 Reverse 1 10 | 4", "10 8 Reverse 1 4", (4,), {}),
        ("2 Reverse 1 Reverse", "2 Reverse 1 Reverse", (3,), {}),
        ("9 10 4 | 4", "9 10 4", (), {3: 1}),
        ("Boss 10 8 | 1", "Boss 1 8", (2,), {}),
        ("9 8 2 | Chance Boss 1", "1 8 Boss", (1,), {}),
        ("9 10 Chance | Chance Chance", "9 10 Chance", (), {3: 2}),
        ("Lucky 9 10", "Lucky 9 10", (1,), {1: 1}),
        ("9 9 9", "9 9 9", (), {}),
        ("Boss Boss 9 | 1", "Boss 1 9", (2,), {}),
        ("9 10 Bonus | 3", "9 10 3", (3,), {}),
    ],
)
def test_bottom_out(pile, final, losers, gained):
    rules = ca.BottomOut()
    final = cards(final, rules)
    hand = ca.play_hand(cards(pile, rules), len(final), ca.Threshold(6, remember=False), rules)
    assert (hand.final, hand.losers) == (final, losers)
    assert {seat: chips for seat, chips in enumerate(hand.gained, 1) if chips} == gained


def test_next_lowest_pays_for_a_safe_player():
    assert ca.play_hand([9, 10, 4, 4], 3, rules=ca.BottomOut(safe_lowest="next")).losers == (1,)


def test_a_student_chooses_the_boss_target():
    tactics = ca.Tactics(boss=lambda view: view.players)
    assert ca.play_hand(["Boss", 10, 8, 1], 3, tactics, ca.BottomOut()).final == ("Boss", 10, 1)


def test_le_her_refuses_a_drawn_king_and_breaks_ties():
    assert ca.play_hand([9, 2, "K"], 2, rules=ca.LE_HER).final == (9, 2)
    assert ca.play_hand([9, 9], 2, rules=ca.LE_HER).losers == (1,)


def test_a_table_of_kings_all_lose():
    assert ca.play_hand(["K"] * 4, 4).losers == (1, 2, 3, 4)


def test_cards_go_in_as_people_type_them():
    hand = ca.play_hand([1, "A", "ace", "10", " k "], strategy=ca.Stand())
    assert hand.final == (1, 1, 1, 10, 13)


def test_a_hand_displays_as_its_story():
    hand = ca.play_hand([3, "K", 9, 5, 8, 2])
    assert "Seat 2 shows a King" in repr(hand)
    assert "Seat 1 swaps cards with Seat 3, giving a 3 and getting a 9." in hand._repr_html_()
    assert hand.story[-1] == "Seat 5 loses a counter, holding a 2."
