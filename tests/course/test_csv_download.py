"""Any sample that a student makes can be saved for a spreadsheet."""

import csv
from unittest.mock import patch

import pytest

import chaseace as ca
from chaseace.lessons.bayes.explorers import simulated_calls
from chaseace.lessons.bottom_out.explorers import ClassTournament, simulated_doubles
from chaseace.widgets.explorers.csv_download import sample_csv
from chaseace.widgets.explorers.quick_deals import QuickDeals
from chaseace.widgets.parts import Download


def rows_of(sample):
    return list(csv.DictReader(sample_csv(sample).decode("utf-8-sig").splitlines()))


def downloaded(panel):
    (button,) = (part for part in panel.children if isinstance(part, Download))
    with patch.object(button, "send") as send:
        button._handle_custom_msg({}, [])
    files = [call.kwargs["buffers"][0].decode("utf-8-sig") for call in send.call_args_list]
    return [row for text in files for row in csv.DictReader(text.splitlines())]


def test_the_lessons_own_samples_hold_what_was_reported():
    said, panel = simulated_calls(500)
    low = [row["low card"] == "True" for row in downloaded(panel) if row["changed"] == "True"]
    assert f"Changed {len(low)} cards, and {sum(low)} of those" in said
    said, panel = simulated_doubles(ca.BottomOut(), 500, seed=1)
    matches = sum(row["first card"] == row["second card"] for row in downloaded(panel))
    assert f"matched {matches} times" in said
    desk = ClassTournament()
    assert downloaded(desk) == [] and "Run the tournament first" in desk.error
    desk.set(game=ca.ChaseTheAce(), games=250)
    desk.press("run")
    assert [int(row["wins"]) for row in downloaded(desk)] == desk.result.grid()["wins"]


def test_the_file_holds_the_hands_or_games_that_were_counted():
    sample = ca.simulate(3, hands=50, seed=1)
    lost = [row["lost"] == "True" for row in rows_of(sample) if row["seat"] == "2"]
    assert (sum(lost), len(lost)) == sample.counts(seat=2)
    games = ca.simulate_games(2, games=40, seed=1)
    assert [float(row["share"]) for row in rows_of(games)] == [games.wins(1), games.wins(2)]


def test_dealt_hands_have_a_row_each_and_none_or_too_many_are_refused():
    deals = QuickDeals(card=5)
    with pytest.raises(ValueError, match="Deal some hands first"):
        sample_csv(deals.sample())
    deals.press("deal")
    assert [row["card"] for row in rows_of(deals.sample())] == ["5"]
    with pytest.raises(ValueError, match="at most 200,000 hands"):
        sample_csv(ca.simulate(hands=200_001))
