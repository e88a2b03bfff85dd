"""Lesson 4's answers by a second route, and a student's own table made from their answers."""

import re
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.exercises import AnswerTable
from chaseace.course.exercises.markup import to_html, words
from chaseace.course.notebook import Lesson
from chaseace.course.notebook.solutions import SolvedLesson
from chaseace.course.student.marked import Marked
from chaseace.course.work.store import Work
from chaseace.lessons.whole_table.cell_cases import by_hidden_card
from chaseace.lessons.whole_table.decks import full_odds, tiny_odds
from chaseace.lessons.whole_table.explorers import MyTable, OneDeal, SideBySide
from chaseace.lessons.whole_table.own_table import FULL_DECK, MIDDLE_SEAT, TWO_PLAYERS, MyAnswers

LESSON = catalogue.load(11)
TABLES = [key for key, exercise in LESSON.exercises.items() if isinstance(exercise, AnswerTable)]
RANKS = range(1, 14)
FOUR = ca.ChaseTheAce(ranks=4, suits=1)
c, d = sp.symbols("c d")
TYPED = {
    "standing": "24/51 × (55−4c)/50 + (55−4c)/51",
    "changing": "4(c-1)/51 + 3/51*(54-4c)/50 + Sum(4/51*(55-4d)/50, (d, c+1, 12)) + 4/51",
    "dealer-high": 24 / 51 * (4 * c - 2) / 50 + (55 - 4 * c) / 51,  # With Python's floats.
    "dealer-king": "8.7%",
    "dealer-low": "((4c-1)(4c-2) + 1064)/2550",
}


def losers(pile, players, king, limit):
    """The rules as the lesson states them, sharing nothing with the package."""
    cards, gave = list(pile[: players + 1]), {}
    for seat in range(players):
        if cards[seat] <= limit and cards[seat] <= gave.get(seat, king):
            other = next(s for s in range(seat + 1, players + 1) if s == players or cards[s] < king)
            gave[other] = cards[other]
            cards[seat], cards[other] = cards[other], cards[seat]
    return [seat + 1 for seat in range(players) if cards[seat] == min(cards[:players])]


TINY = {n: [(p, losers(p, n, 4, 2)) for p in permutations(range(1, 5))] for n in (2, 3)}


@cache
def full_deck():
    return [(pile, losers(pile, 2, 13, 6)) for pile in permutations([*RANKS] * 4, 3)]


def share(hands, seat, first=RANKS, second=RANKS):
    lost = [seat in losing for pile, losing in hands if pile[0] in first and pile[1] in second]
    return Fraction(sum(lost), len(lost))


def values(key, **letters):
    return [sp.sympify(cell.value).subs(letters) for cell in LESSON[key].cells.values()]


@pytest.fixture
def student(tmp_path):
    """Their answers, with a way to give more."""
    work = Work(tmp_path)

    def answer(key, given):
        Marked(LESSON, LESSON[key], work, typed=False).submit(given)

    return MyAnswers(Lesson(LESSON, work)), answer


def test_the_four_card_answers_match_a_list_of_every_deal():
    cards, third = [[card] for card in range(1, 5)], Fraction(1, 3)
    assert values("first-column") == [share(TINY[2], 1, first=card) for card in cards]
    assert values("dealer-column") == [share(TINY[2], 2, second=card) for card in cards]
    assert values("tiny-seats") == [share(TINY[2], 1), 1 - share(TINY[2], 1)]
    assert values("middle-column") == [share(TINY[3], 2, second=card) for card in cards]
    assert values("ace-cases")[1::2] == [share(TINY[2], 1, [1], [other]) for other in (2, 3, 4)]
    assert values("middle-cases")[1::2] == [share(TINY[3], 2, [other], [2]) for other in (1, 3, 4)]
    assert values("ace-cases")[::2] == values("middle-cases")[::2] == [third] * 3
    assert LESSON["worst-card"].value == "3"


@pytest.mark.parametrize("key", ["first-column", "dealer-column", "middle-column", "tiny-seats"])
def test_the_sums_in_the_worked_solutions_come_to_the_answers(key):
    sums = re.findall(r"\$(.*?)\$", words(LESSON[key].solution))
    cell = next(iter(LESSON[key].cells.values()))
    answers = values(key) if key == "tiny-seats" else values(key)[1:3]
    assert [cell.expression(written) for written in sums] == answers


def test_what_the_prose_and_the_key_say_about_four_cards():
    real = ca.exact(3, ca.Threshold(2), FOUR).grid()
    assert tiny_odds(3).grid().cells == real.cells
    assert [str(p) for p in real[1] + real[3]] == ["1/2", "1/2", "0", "0", "1/3", "1/3", "2/3", "0"]
    deals = [ca.play_hand(p, 2, ca.Threshold(2), FOUR) for p in ([2, 3, 1], [2, 4, 3], [2, 1, 4])]
    assert [hand.final for hand in deals] == [(3, 1), (3, 4), (1, 2)]
    assert values("tiny-seats")[0] > values("tiny-seats")[1]


def test_the_formulas_match_a_list_of_every_deal():
    mine = MyAnswers(SolvedLesson(LESSON))
    for (seat, card), claim in mine.table(FULL_DECK).items():
        held = {("first", "second")[seat - 1]: [card]} if card else {}
        assert claim == (share(full_deck(), seat, **held), True)
    assert LESSON["guess"].value == "The dealer"
    assert full_odds().loses(1, 7) > full_odds().loses(1, 1)


@pytest.mark.parametrize("card", [2, 5])
def test_each_row_of_the_full_deck_cases_matches_its_own_deals(card):
    def row(seat, ranks):
        hands = [(pile, lost) for pile, lost in full_deck() if pile[seat - 1] == card]
        case = [seat in lost for pile, lost in hands if pile[2 - seat] in ranks]
        return [Fraction(len(case), len(hands)), Fraction(sum(case), len(case))]

    for rank in (card + 1, 12):
        groups = [range(1, card), [card], [rank], [13]]
        assert values("changing-cases", c=card, d=rank) == [v for g in groups for v in row(1, g)]
    for rank in (7, 13):
        groups = [range(1, card + 1), range(card + 1, 7), [rank]]
        assert values("dealer-cases", c=card, d=rank) == [v for g in groups for v in row(2, g)]


def test_the_train():
    chances = [0.05, 0.1, 0.15, 0.2, 0.5, 0.6, 0.7, 0.8]
    assert float(LESSON["train"].value) == pytest.approx(sum(chances) / 8)


@pytest.mark.parametrize("key", TABLES)
def test_a_table_names_each_wrong_route_in_each_box(key):
    table = LESSON[key]
    right = [cell.value for cell in table.cells.values()]
    assert table.judge(right).right
    for place, cell in enumerate(table.cells.values()):
        for mistake in cell.mistakes:
            verdict = table.judge([*right[:place], mistake.value, *right[place + 1 :]])
            assert verdict.mistake == mistake.name
            assert "$" not in to_html(verdict.message)


@pytest.mark.parametrize("layout", [TWO_PLAYERS, MIDDLE_SEAT, FULL_DECK], ids=lambda x: x.title)
def test_the_cases_shown_for_a_cell_leave_nothing_out_and_add_up_to_it(layout):
    for seat, card in layout.origins:
        if card in (1, 2, 3, 4, 6, 7, 12, 13):
            cases = by_hidden_card(layout.odds(), seat, card)
            assert sum(cases["Weight"]) == 1
            assert sum(cases["Multiplied"]) == layout.odds().loses(seat, card)


def test_my_table_starts_empty_and_holds_only_what_the_student_says(student):
    mine, answer = student
    table = MyTable(mine, TWO_PLAYERS)
    assert "%" not in table.table.value
    answer("first-column", "0.83 | 1/7 |  | 0")
    assert table.claims == {
        (1, 1): (sp.Rational(83, 100), True),
        (1, 2): (sp.Rational(1, 7), False),
        (1, 4): (0, True),
    }
    assert "5/6" not in table.table.value
    assert "✗ come from Exercise 4.2" in table.summary.html


def test_typed_answers_make_a_table_that_agrees_with_exact(student):
    mine, answer = student
    for key, given in TYPED.items():
        answer(key, given)
    low, high = (mine.lesson.expression(key) for key in ("changing", "standing"))
    answer("first-seat", (sp.Sum(low, (c, 1, 6)) + sp.Sum(high, (c, 7, 13))) / 13)
    answer("dealer", "54.6%")
    assert "All 28 of your cells agree" in SideBySide(mine, FULL_DECK).summary.html


def test_a_wrong_formula_lights_its_cells(student):
    mine, answer = student
    for key, given in (TYPED | {"dealer-high": "(55-4c)/51"}).items():
        answer(key, given)
    beside = SideBySide(mine, FULL_DECK)
    assert beside.wrong == [(2, card) for card in range(7, 13)]
    assert "Dealer, dealt 7" in beside.cases.value
    assert "Ace to 6</th><td>24/51</td><td>26/50</td>" in beside.cases.value
    answer("dealer-high", TYPED["dealer-high"])
    assert (beside.wrong, beside.cases.value, beside.error) == ([], "", "")


@pytest.mark.parametrize("formula", ["c", "-c", "1/(c-7)", "sqrt(c)/9"])
def test_a_formula_that_gives_no_chance_is_shown_as_wrong(student, formula):
    mine, answer = student
    for key, given in (TYPED | {"standing": formula}).items():
        answer(key, given)
    assert (1, 7) in SideBySide(mine, FULL_DECK).wrong


def test_one_deal_keeps_one_of_each_card_and_is_kept():
    states = []
    deal = OneDeal(3).kept(None, states.append)
    deal.set(first=3)
    assert [deal[place] for place in ("first", "second", "third")] == [3, 1, 4]
    deal.press("step")
    assert "loses" not in deal.story.value
    deal.press("end")
    assert "Seat 2 loses a counter, holding a 2" in deal.summary.html
    assert OneDeal(3).kept(states[-1], None).story.value == deal.story.value


@pytest.mark.parametrize(
    "given", ["0.470588235294*(55-4c)/50 + (55-4c)/51", 1.596078431372549 - 0.11607843137255 * c]
)
def test_a_formula_that_its_exercise_accepts_is_right_in_the_table(student, given):
    mine, answer = student
    for key, typed in (TYPED | {"standing": given}).items():
        answer(key, typed)
    assert LESSON["standing"].judge(given).right
    assert SideBySide(mine, FULL_DECK).wrong == []
