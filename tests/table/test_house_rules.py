"""House rules at the card table: in the form, in play and in words."""

from itertools import product
from random import Random

import pytest

from chaseace import ChaseTheAce, Stand, equilibrium
from tests.table.sitter import Sitter, stacked


def highest_loses(cards):
    return [seat for seat, card in enumerate(cards, 1) if card == max(cards)]


class NobodyLoses(ChaseTheAce):
    def losers(self, table):
        return ()


def stood(pile, rules):
    with stacked(*pile):
        return Sitter(len(pile), rules, strategy=Stand()).press("Deal", "Stand")


@pytest.mark.parametrize(
    ("options", "pile", "ending"),
    [
        ({"aces": "high"}, [1, 13, 9], "Owl loses a counter, holding a 9."),
        ({"ties": "safe"}, [2, 2, 9], "Owl loses a counter, holding a 9. Matching cards are safe."),
        ({"ties": "safe"}, [2, 2], "Every card matches another, so nobody loses."),
        ({"who_loses": highest_loses}, [9, 9, 2], "You and Fox each lose a counter."),
    ],
)
def test_the_showdown_obeys_the_rule_and_says_so(options, pile, ending):
    sitter = stood(pile, ChaseTheAce(**options))
    assert sitter.view["caption"] == ending
    assert sitter.table.tally["lost"].tolist() == [ending.startswith("You")]


@pytest.mark.parametrize("rules", [ChaseTheAce(who_loses=highest_loses), NobodyLoses()])
def test_nothing_says_that_the_lowest_card_loses_under_a_rule_of_your_own(rules):
    sitter = Sitter(rules=rules)
    assert "lowest card" not in sitter.view["caption"] + sitter.board.setup["help"][0]
    assert "Your own rule" in sitter.board.setup["about"]
    sitter.set_up(players="3", aces="Aces are high")
    assert "Aces are high. Your own rule" in sitter.board.setup["about"]


def test_kings_dealt_face_up_are_the_only_other_cards_on_show():
    with stacked(4, 13, 9, 13):
        sitter = Sitter(4, strategy=Stand()).set_up(king="Kings are dealt face up").press("Deal")
    assert sitter.faces == {"You": "4", "Fox": "K", "Bear": "K"}
    assert "will fail" in sitter.view["prompt"]
    assert sitter.press("Change").faces["You"] == "4"
    with stacked(13, 4):
        view = Sitter(2, ChaseTheAce(king="shown")).press("Deal").view
    assert view["hint"] == "You are dealt a King, which is turned face up, and have no turn."


@pytest.mark.parametrize(
    "change", [{"ties": "Matching cards are safe"}, {"king": "Kings are dealt face up"}]
)
def test_the_coach_stays_on_under_house_rules(change):
    with stacked(3, 13, 9):
        sitter = Sitter(3, coach=True).set_up(**change).press("Deal")
    assert len(sitter.act("Stand").view["coach"]["odds"]) == 2


def test_the_coach_knows_that_aces_are_high():
    with stacked(1, 5):
        sitter = Sitter(2, ChaseTheAce(aces="high"), strategy=Stand(), coach=True).press("Deal")
    stand, _ = sitter.act("Stand").view["coach"]["odds"]
    assert stand[3:] == ["1/17", True]  # Only the 3 other Aces in 51 cards make you lose.


def test_best_play_is_offered_for_just_the_rules_that_it_can_solve():
    rules = ChaseTheAce(ranks=3, suits=2)
    _, house, *_ = Sitter(2, rules).table._form.groups()
    menus = {option: list(labels) for option, (_, labels) in rules.house_rules.items()}
    solved = set()
    for places in product(*(range(len(values)) for values in menus.values())):
        options = {name: menus[name][place] for name, place in zip(menus, places, strict=True)}
        try:
            equilibrium(2, ChaseTheAce(ranks=3, suits=2, **options))
        except ValueError:
            continue
        solved.add(" ".join(map(str, places)))
    assert set(house["best"]) == solved != set()


def test_a_whole_game_under_every_house_rule_at_once():
    rules = ChaseTheAce(aces="high", ties="safe", king="shown", counters=1)
    sitter = Sitter(4, rules, whole_game=True, people=2, seed=1)
    *_, last = sitter.wander(Random(1), until="New game")
    assert "wins the game" in last["prompt"]


def test_a_game_in_which_nobody_pays_says_that_it_may_never_end():
    sitter = Sitter(2, ChaseTheAce(who_loses=lambda cards: []), whole_game=True, seed=1)
    for _ in range(10):
        assert "never end" not in sitter.view["prompt"]
        list(sitter.wander(Random(1), until="Next hand"))
    assert "never end" in sitter.view["prompt"]


@pytest.mark.parametrize("slip", [lambda cards: [0], lambda cards: cards[9], lambda cards: None])
def test_a_slip_in_who_loses_stops_the_hand_uncounted(slip):
    sitter = stood([5, 9], ChaseTheAce(who_loses=slip))
    assert "who_loses" in sitter.table.error
    assert (sitter.labels, len(sitter.table.tally)) == (["Deal"], 0)
