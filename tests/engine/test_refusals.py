"""A refusal names the nearest thing that works, and that thing does work."""

import re

import pytest

import chaseace as ca
from chaseace.counts.setup import Setup
from chaseace.odds import enumeration, listing, solver
from chaseace.odds.routes import seconds_to_count

SMALL = {"ranks": 5, "suits": 3}


class NobodyLoses(ca.ChaseTheAce):
    def losers(self, table):
        return ()


def refusal(call, *arguments, **options):
    with pytest.raises((TypeError, ValueError)) as caught:
        call(*arguments, **options)
    return str(caught.value)


def players_named(message):
    return int(re.search(r"They work for (\d+) players", message)[1])


@pytest.mark.parametrize(
    ("strategy", "rules", "most"),
    [
        (ca.Threshold(7), ca.ChaseTheAce(), 21),
        (ca.Threshold(6), ca.ChaseTheAce(ties="safe"), 5),
        (lambda view: 0.5, ca.ChaseTheAce(king="shown"), 5),
        (ca.Threshold(6), ca.BottomOut(), 4),
    ],
)
def test_the_table_named_is_the_largest_that_is_accepted(strategy, rules, most):
    message = refusal(ca.exact, 30, strategy, rules)
    assert players_named(message) == most
    assert "=" not in message
    assert seconds_to_count(Setup.read(most, strategy, rules)) < 60
    assert "too big" in refusal(ca.exact, most + 1, strategy, rules)


@pytest.mark.parametrize(
    "rules",
    [
        ca.ChaseTheAce(**SMALL),
        ca.ChaseTheAce(ties="safe", **SMALL),
        NobodyLoses(**SMALL),
        ca.BottomOut({1: 9, 2: 9, "Chance": 2}),
    ],
    ids=repr,
)
def test_each_route_names_what_works(monkeypatch, rules):
    for module, limit in ((solver, 1_000), (listing, 20_000)):
        monkeypatch.setattr(module, "MOST_WORK", limit)
    monkeypatch.setattr(enumeration, "MOST_HANDS", 500)
    message = refusal(ca.exact, 14, lambda view: 0.5, rules)
    odds = ca.exact(players_named(message), lambda view: 0.5, rules)
    assert 0 <= odds.loses(1) < 1
    assert "simulate()" in message
    assert 0 <= ca.simulate(14, lambda view: 0.5, rules, hands=50).loses(1) < 1


def test_stand_works_where_it_is_named():
    rules = ca.ChaseTheAce(suits=8)
    assert "Stand()" in refusal(ca.exact, 51, rules=rules)
    assert ca.exact(51, ca.Stand(), rules).loses(1, dealt=1) == 1


def test_whole_games_name_what_works():
    rules = {"shuffle": "every hand", "ranks": 3, "suits": 2}
    assert "counters=8" in refusal(ca.exact_games, 4, rules=ca.ChaseTheAce(counters=9, **rules))
    assert ca.exact_games(4, rules=ca.ChaseTheAce(counters=8, **rules)).wins(1) > 0
    assert "simulate_games()" in refusal(ca.exact_games, rules=ca.BottomOut())
    assert ca.simulate_games(rules=ca.BottomOut(), games=5).games == 5


@pytest.mark.parametrize("option", ["decks", "jokers"])
def test_an_unknown_option_gets_the_real_ones(option):
    assert re.search("options are king, .*suits=8", refusal(ca.ChaseTheAce, **{option: 2}))
    assert sum(ca.ChaseTheAce(suits=8).deck.values()) == 104
    example = re.search("deck=({.*})", refusal(ca.BottomOut, **{option: 2}))[1]
    assert ca.BottomOut(deck=eval(example)).deck[1] == 8


def test_the_coach_names_what_works():
    assert "simulate()" in refusal(ca.coach, 1, 1, rules=NobodyLoses())
    assert "leave out seen" in refusal(ca.coach, 1, 1, rules=ca.BottomOut(), seen=[2])
    shown = ca.ChaseTheAce(king="shown")
    assert "in kings" in refusal(ca.coach, 2, 1, calls=["King"], rules=shown)
    assert ca.coach(2, 1, kings=[1], rules=shown).best == "Change"
