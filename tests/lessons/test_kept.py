"""What a student builds in an explorer comes back, and a failed drawing leaves no numbers."""

from unittest.mock import patch

import pytest

from chaseace import ChaseTheAce
from chaseace.course import catalogue
from chaseace.course.notebook import Lesson
from chaseace.course.work.store import Work
from chaseace.lessons.bayes.explorers import Clues
from chaseace.lessons.bottom_out.class_tournament import ClassTournament
from chaseace.lessons.bottom_out.explorers import DeckEditor
from chaseace.lessons.conditional.explorers import DealGrid
from chaseace.lessons.counting.explorers import SixCards
from chaseace.lessons.decisions.explorers import Replay
from chaseace.lessons.expectation.explorers import CountersPaid
from chaseace.lessons.mixed_strategies.explorers import Mixing, OutGuessing
from chaseace.lessons.seats.explorers import SeatMap
from chaseace.widgets.explorers.quick_deals import QuickDeals


def holding_a_five():
    return QuickDeals(card=5)


# Each step presses a button or moves controls.
BUILDING = {
    SixCards: [lambda explorer: setattr(explorer.grid, "value", ["A♠ 2♥", "3♥ 3♠"])],
    DealGrid: [{"keep": "you lose", "count": True}, "turn"],
    Replay: [{"card": 9, "players": 4}, "once", "once", "once"],
    Clues: [{"card": 2}, "Change", "King"],
    CountersPaid: [{"players": 7}, "many", "one"],
    Mixing: [{"mix": 20}, {"mix": 50}],
    OutGuessing: ["seat 1", "dealer"],
    DeckEditor: [{"players": 2, "count Block": 6, "value Lucky": 9}],
    ClassTournament: [{"entries": "Zoë 6\nBen 2\nCy", "game": ChaseTheAce(), "games": 250}],
}


def lesson_in(folder):
    return Lesson(catalogue.load(2), Work(folder))


def opened(make, folder):
    return make().kept(**lesson_in(folder).keeping("built"))


def shown(explorer):
    drawn = [getattr(part, "value", None) for part in explorer.children]
    return (
        explorer.settings,
        explorer.summary.html,
        explorer.chart.numbers.html,
        drawn,
        explorer.error,
    )


@pytest.mark.parametrize("make", BUILDING)
def test_what_was_built_is_back_after_a_restart(make, tmp_path):
    explorer = opened(make, tmp_path)
    fresh = shown(explorer)
    assert Work(tmp_path).events() == []
    for step in BUILDING[make]:
        if isinstance(step, str):
            explorer.press(step)
        elif isinstance(step, dict):
            explorer.set(**step)
        else:
            step(explorer)
    assert shown(opened(make, tmp_path)) == shown(explorer) != fresh


@pytest.mark.parametrize("make", [Replay, OutGuessing, CountersPaid, holding_a_five])
@pytest.mark.parametrize(
    "state", [7, {"controls": {"card": "Joker"}}, {"controls": {}, "built": 1}]
)
def test_a_damaged_state_starts_afresh(make, state):
    assert shown(make().kept(state, None)) == shown(make())


def test_hands_with_a_fixed_card_are_kept_but_not_pooled(tmp_path):
    dealer = opened(holding_a_five, tmp_path)
    for _ in range(20):
        dealer.press("deal")
    again = opened(holding_a_five, tmp_path)
    assert "of 20" in again.score
    assert (again.score, again.rows.html) == (dealer.score, dealer.rows.html)
    assert len(lesson_in(tmp_path).tally()) == 0
    assert "no hands yet" in opened(lambda: QuickDeals(card=9), tmp_path).score


def test_replays_after_a_restart_are_new_deals(tmp_path):
    first = opened(Replay, tmp_path)
    first.press("many")
    second = opened(Replay, tmp_path)
    second.press("many")
    assert second.outcomes.total() == 2000
    assert second.outcomes != first.outcomes + first.outcomes


def test_a_tournament_run_again_after_a_restart_gives_the_same_result(tmp_path):
    desk = opened(ClassTournament, tmp_path)
    desk.set(game=ChaseTheAce(), games=250)
    desk.press("run")
    desk.press("run")
    again = opened(ClassTournament, tmp_path)
    again.press("run")
    assert shown(again) == shown(desk)


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, MemoryError])
def test_a_drawing_that_stops_leaves_no_numbers_behind(trouble):
    seat_map = SeatMap()
    with patch("chaseace.lessons.seats.explorers.simulate", side_effect=trouble):
        seat_map.set(players=3)
    assert seat_map.error
    assert seat_map.summary.html == seat_map.maps.value == ""
    seat_map.set(players=2)
    assert "%" in seat_map.maps.value
    assert (seat_map.error, seat_map.maps.layout.display) == ("", None)


def test_a_stopped_tournament_is_not_left_playing():
    desk = ClassTournament()
    with patch(f"{ClassTournament.__module__}.tournament", side_effect=KeyboardInterrupt):
        desk.press("run")
    assert "stopped" in desk.error
    assert "Playing" not in desk.summary.html
