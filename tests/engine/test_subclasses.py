"""A rule that a subclass overrides is obeyed on every route, or refused."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

import pytest

import chaseace as ca
from chaseace.games.chase_the_ace import Reply
from chaseace.games.rules import all_cards
from chaseace.games.steps import Outcome


class PairIsSafe(ca.ChaseTheAce):
    def losers(self, table):
        tied = super().losers(table)
        return tied if len(tied) == 1 else ()


class HighestPays(ca.ChaseTheAce):
    def seats_that_pay(self, cards):
        return tuple(seat for seat, card in enumerate(cards, 1) if card == max(cards))


class UpsideDown(ca.ChaseTheAce):
    def value(self, card):
        return -card


class PicturesAlike(ca.ChaseTheAce):
    def value(self, card):
        return min(card, 3)


class TwosStick(ca.ChaseTheAce):
    def can_be_taken(self, card):
        return card != 2


class Lopsided(ca.ChaseTheAce):
    @property
    def deck(self):
        return {4: 1, 0: 1, 1: 3, 2: 2}


class SeatTwoStarts(ca.ChaseTheAce):
    def begin(self, table):
        return self._turn(table, 2)


class NoDrawing(ca.ChaseTheAce):
    def _take_top(self, table, seat, card):
        return table._replace(discards=(card,))


class OnlyUpwards(ca.ChaseTheAce):
    def step(self, offer, card, at_deck=False):
        if offer is not None and not at_deck and card < offer:
            return Reply("block", asker_gets=offer, holds=card)
        return super().step(offer, card, at_deck)


class DealerPays(ca.BottomOut):
    def losers(self, table):
        return (table.dealer,)


class HighIsBad(ca.BottomOut):
    def value(self, card):
        return -300.5 * super().value(card)


class AnythingGoes(ca.BottomOut):
    def can_be_taken(self, card):
        return card != 1


class NoShowdown(ca.BottomOut):
    def _showdown(self, table):
        return Outcome(table, self.losers(table))


SMALL = {"ranks": 4, "suits": 2}
BOX = {"deck": {1: 2, 2: 1, "Reverse": 1, "Block": 1, "Chance": 1}}
LOOKED_UP = [kind(**SMALL) for kind in (UpsideDown, PicturesAlike, TwosStick, Lopsided)]
LOOKED_UP += [PicturesAlike(ties="first", **SMALL), TwosStick(ties="first", **SMALL)]
OWN = [kind(**SMALL) for kind in (PairIsSafe, HighestPays, SeatTwoStarts, NoDrawing, OnlyUpwards)]
OWN += [kind(**BOX) for kind in (DealerPays, HighIsBad, AnythingGoes, NoShowdown)]


def low(view):
    return view.card in (1, 2)


@pytest.mark.parametrize("rules", LOOKED_UP + OWN, ids=repr)
def test_exact_and_simulate_obey_play_hand(rules):
    piles = list(permutations(all_cards(rules), 5 if rules.has_gains else 4))
    hands = [ca.play_hand(pile, 3, low, rules) for pile in piles]
    odds, sample = ca.exact(3, low, rules), ca.simulate(3, low, rules, hands=3_000, seed=1)
    for seat in (1, 2, 3):
        lost = Fraction(sum(seat in hand.losers for hand in hands), len(hands))
        assert odds.loses(seat) == lost
        assert sample.loses(seat) == pytest.approx(float(lost), abs=0.04)
        for card in rules.deck:
            held = sum(hand.final[seat - 1] == card for hand in hands)
            assert odds.holds(seat, card) == Fraction(held, len(hands))
    assert ca.compare(odds, sample).agrees


def test_a_safe_pair():
    assert ca.exact(3, ca.Stand(), PairIsSafe(**SMALL)).loses(1) == Fraction(11, 42)


def test_whole_games_and_tournaments_obey_a_subclass():
    class SeatOnePays(ca.ChaseTheAce):
        def losers(self, table):
            return (1,)

    games = ca.simulate_games(3, rules=SeatOnePays(counters=1, dealer="stays"), games=20, seed=1)
    assert (games.wins(3), games.mean_length) == (1, 2)
    table = ca.tournament({"a": 6, "b": 0}, 2, SeatOnePays(), games=100, seed=1).table()
    assert list(table["wins"]) == [50, 50]

    class DealerAlwaysPays(DealerPays):
        dealer = "stays"

    assert ca.simulate_games(2, ca.Stand(), DealerAlwaysPays({1: 4, 2: 4}), 5).mean_length == 6


@pytest.mark.parametrize("rules", LOOKED_UP, ids=repr)
def test_the_coach_and_best_play_obey_what_they_look_up(rules):
    advice = ca.coach(1, 1, players=3, strategy=low, rules=rules)
    for chance, strategy in ((advice.stand, ca.Stand()), (advice.change, lambda view: True)):
        assert chance == ca.exact(3, [strategy, low, low], rules).loses(1, dealt=1)
    best = ca.exact(3, [ca.best_response(1, 3, low, rules), low, low], rules)
    assert best.loses(1, dealt=1) == min(advice.stand, advice.change)


@pytest.mark.parametrize("rules", OWN, ids=repr)
@pytest.mark.parametrize(
    "call",
    [
        lambda rules: ca.best_response(1, 3, rules=rules),
        lambda rules: ca.equilibrium(2, rules),
        lambda rules: ca.no_swap_formula(rules=rules),
    ],
)
def test_the_rest_refuse(rules, call):
    with pytest.raises(ValueError, match=r"exact|simulate"):
        call(rules)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ca.exact(5, rules=PairIsSafe()), "PairIsSafe has its own losers.*simulate"),
        (lambda: ca.exact(40, rules=PairIsSafe()), "simulate"),
        (lambda: ca.simulate(rules=PairIsSafe(), hands=10**7), "at most 1,000,000 hands"),
        (lambda: ca.simulate_games(rules=PairIsSafe(), games=10**6), "at most 100,000 games"),
        (lambda: ca.no_swap_formula(rules=UpsideDown()), "no rule of your own"),
        (lambda: ca.compare(ca.exact(2), ca.simulate(2, rules=UpsideDown())), "UpsideDown"),
    ],
)
def test_limits_are_stated(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_an_option_set_in_the_class_is_refused_unless_it_takes_effect():
    class Blocking(ca.ChaseTheAce):
        king = "block"

    class OwnDeck(ca.BottomOut):
        deck = property(lambda self: {1: 4, 2: 4})

    @dataclass(frozen=True)
    class Declared(ca.ChaseTheAce):
        king: str = "block"

    for kind in (Blocking, OwnDeck):
        with pytest.raises(TypeError, match="is an option"):
            kind()
    assert ca.exact(2, rules=Declared()).loses(1) == ca.exact(
        2, rules=ca.ChaseTheAce("block")
    ).loses(1)


def test_a_rule_patched_into_the_game_itself_is_obeyed(monkeypatch):
    monkeypatch.setattr(ca.ChaseTheAce, "losers", lambda self, table: (1,))
    assert (ca.exact(2).loses(1), ca.simulate(2, hands=50).loses(1)) == (1, 1)
