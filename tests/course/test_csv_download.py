"""Any sample that a student makes can be saved for a spreadsheet."""

import csv

import pytest

import chaseace as ca
from chaseace.widgets.explorers.csv_download import sample_csv
from chaseace.widgets.explorers.quick_deals import QuickDeals


def rows_of(sample):
    return list(csv.DictReader(sample_csv(sample).decode("utf-8-sig").splitlines()))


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
