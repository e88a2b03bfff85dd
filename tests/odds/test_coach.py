"""The coach against enumeration: every decision that a small deck can present."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

import chaseace as ca
from chaseace.answers import advice as coaching
from chaseace.counts import clues
from chaseace.games.game import Game
from chaseace.games.rules import all_cards, deal
from chaseace.games.steps import Draw, Outcome, Turn
from chaseace.players.accounts import Impossible, calls_made
from chaseace.players.asking import chances, decide
from tests.engine.tables import MIXED, arbitrary


def walk(step, top, weight, strategy, rules):
    """Every step that can follow, with its probability."""
    yield step, weight
    if isinstance(step, Draw):
        yield from walk(step.then(top), top, weight, strategy, rules)
    elif isinstance(step, Turn):
        for option, p in chances(strategy, step, rules).items():
            yield from walk(step.then(option), top, weight * p, strategy, rules)


def decisions(piles, strategy, rules):
    """For each thing that a player can have seen: ways in all, to lose, and to hold each card."""
    found = defaultdict(Counter)
    for (*cards, top), ways in Counter(piles).items():
        for step, weight in walk(deal(rules, cards), top, Fraction(ways), strategy, rules):
            if not isinstance(step, Turn):
                continue
            seen = (step.seat, step.table.card(step.seat), step.gave, tuple(calls_made(step.table)))
            found[seen].update(dict.fromkeys(["all", *enumerate(step.table.cards, 1)], weight))
            for option, name in enumerate(("stand", "change")):
                for end, p in walk(step.then(option), top, weight, strategy, rules):
                    found[seen][name] += p * (isinstance(end, Outcome) and step.seat in end.losers)
    return found


def check(found, **table):
    assert found
    for seen, ways in found.items():
        advice = ca.coach(*seen, **table)
        assert (advice.stand, advice.change) == (
            ways["stand"] / ways["all"],
            ways["change"] / ways["all"],
        )
        for seat, column in advice.beliefs.items():
            assert list(column) == [ways[seat, card] / ways["all"] for card in table["rules"].deck]


@pytest.mark.parametrize(
    ("players", "strategy", "options"),
    [
        (4, arbitrary(1, MIXED), {"ranks": 3}),
        (3, ca.Threshold(2), {"ranks": 5, "suits": 1, "ties": "first"}),
        (3, arbitrary(2, MIXED), {"ranks": 3, "king": "block", "deck_king": "refuse"}),
        (3, ca.Threshold(1), {"ranks": 4, "king": "none"}),
        (3, arbitrary(3, MIXED), {"ranks": 3, "aces": "high", "ties": "first"}),
    ],
)
def test_advice_and_beliefs(players, strategy, options):
    rules = ca.ChaseTheAce(**{"suits": 2} | options)
    found = decisions(permutations(all_cards(rules), players + 1), strategy, rules)
    check(found, players=players, strategy=strategy, rules=rules)


def every_decision(players, strategy, rules):
    """The same from whole shuffled decks, for any game. A player recalls each card it has held."""
    found = defaultdict(Counter)

    def follow(step, pile, weight, asked):
        if isinstance(step, Outcome):
            if asked:
                found[asked[0]][asked[1]] += weight * (asked[0][0] in step.losers)
        elif isinstance(step, Draw):
            follow(step.then(pile[0]), pile[1:], weight, asked)
        else:
            if step.kind == "change" and not asked:
                past = step.table.history
                swaps = (t for t in past if t.event.kind == "swap" and step.seat in t.event[1:3])
                mine = tuple(t.card(step.seat) for t in [past[0], *swaps])
                kings = tuple(t.event.seat for t in past if t.event.kind == "shown")
                seen = (step.seat, mine, tuple(calls_made(step.table)), kings)
                found[seen].update(dict.fromkeys(["all", *enumerate(step.table.cards, 1)], weight))
                for option, name in enumerate(("stand", "change")):
                    follow(step.then(option), pile, weight, (seen, name))
            for option, p in chances(strategy, step, rules).items():
                follow(step.then(option), pile, weight * p, asked)

    size = players + rules.most_draws(players)
    for pile, ways in Counter(permutations(all_cards(rules), size)).items():
        follow(deal(rules, pile[:players]), pile[players:], Fraction(ways), None)
    return found


@pytest.mark.parametrize(
    ("players", "strategy", "rules"),
    [
        (3, arbitrary(1, MIXED), ca.ChaseTheAce(ties="safe", ranks=3, suits=2)),
        (4, lambda v: v.card <= len(v.kings) or 0.5, ca.ChaseTheAce("shown", ranks=3, suits=2)),
        (3, ca.Threshold(1), ca.ChaseTheAce("shown", ties="safe", ranks=4, suits=2)),
        (3, arbitrary(2, MIXED), ca.BottomOut({1: 2, 5: 1, "Reverse": 2, "Boss": 1})),
        (4, ca.Threshold(5), ca.BottomOut({0: 1, 5: 2, "Reverse": 1, "Block": 1, "Chance": 1})),
    ],
)
def test_exact_advice_under_house_rules_and_in_bottom_out(players, strategy, rules):
    table = {"players": players, "strategy": strategy, "rules": rules}
    for (seat, mine, calls, kings), ways in every_decision(players, strategy, rules).items():
        *earlier, gave, card = mine if len(mine) > 1 else (None, *mine)
        advice = ca.coach(seat, card, gave, calls, kings=kings, earlier=earlier, **table)
        assert (advice.stand, advice.change) == tuple(
            ways[call] / ways["all"] for call in ("stand", "change")
        )
        for other, column in advice.grid().frame().items():
            assert list(column) == [ways[other, card] / ways["all"] for card in rules.deck]


@pytest.mark.parametrize(
    ("seen", "table"),
    [
        ((3, 5, 9, ["Stand", "Change"]), {"seen": [1, 1, 2, 3, 3, 3]}),
        ((9, 4, None, ["Change", "King", "Stand"] * 2 + ["Stand"] * 2), {"players": 10}),
        ((1, 6), {"rules": ca.ChaseTheAce("shown"), "kings": [2]}),  # No swap can happen.
    ],
)
def test_simulated_advice_agrees_with_the_solver(monkeypatch, seen, table):
    true = ca.coach(*seen, **table)
    monkeypatch.setattr(coaching, "solve", lambda *_: None)
    monkeypatch.setattr(clues, "MOST_DEALS", 10_000)
    guess = ca.coach(*seen, **table)
    for call, chance in (("Stand", true.stand), ("Change", true.change)):
        low, high = guess.intervals[call]
        assert abs((low + high) / 2 - chance) < high - low < 0.05
    assert guess.best in (true.best, "Unclear")
    assert (guess.beliefs - true.beliefs.astype(float)).abs().max().max() < 0.03
    assert "95% interval" in repr(guess)


@pytest.mark.parametrize("rules", [ca.BottomOut(), ca.ChaseTheAce(ties="safe")], ids=repr)
def test_simulated_advice_agrees_with_the_listing(monkeypatch, rules):
    monkeypatch.setattr(coaching, "play_every_deal", lambda *_: None)
    odds = ca.exact(3, rules=rules)
    for card, call in ((5, "Change"), (7, "Stand")):
        low, high = ca.coach(1, card, players=3, rules=rules).intervals[call]
        assert abs((low + high) / 2 - odds.loses(1, dealt=card)) < high - low


def test_counting_cards_until_the_deck_has_come_round_again():
    rules, strategy, random = (
        ca.ChaseTheAce(ranks=5, suits=2, counters=9),
        ca.Threshold(2),
        Random(3),
    )
    game = Game(rules, 3, random.shuffle)
    for _ in range(5):
        step = game.deal()
        # What a perfect memory allows: unseen cards in any order, then the seen ones in theirs.
        unseen = list((Counter(rules.deck) - Counter(game.seen)).elements())
        piles = [(*top, *game.seen[-10:])[:4] for top in permutations(unseen, min(4, len(unseen)))]
        assert step.table.cards in [pile[:3] for pile in piles]
        found = decisions(piles, strategy, rules)
        check(found, players=3, strategy=strategy, rules=rules, seen=game.seen)
        while isinstance(step, Turn):
            step = game.choose(decide(strategy, step, rules, random))
        game.settle()
    assert not unseen


@pytest.mark.parametrize(
    "calls", [[], ["Stand"], ["Change"], ["Change", "King"], ["Change", "Stand"]]
)
def test_beliefs_before_the_turn_arrives(calls):
    rules, strategy, ways = ca.ChaseTheAce(ranks=3, suits=2), arbitrary(1, [0.25, 0.5]), Counter()
    for (*cards, top), count in Counter(permutations(all_cards(rules), 5)).items():
        for end, weight in walk(deal(rules, cards), top, Fraction(count), strategy, rules):
            if isinstance(end, Outcome) and cards[3] == 2:
                moments = [m for m in end.table.history if calls_made(m) == calls]
                ways.update(
                    dict.fromkeys(enumerate(moments[0].cards, 1), weight) if moments else {}
                )
    beliefs = ca.beliefs(4, 2, calls=calls, players=4, strategy=strategy, rules=rules)
    for seat in (1, 2, 3):
        assert list(beliefs[seat]) == [ways[seat, card] / ways[4, 2] for card in (1, 2, 3)]


def test_it_says_which_deck_it_assumes():
    assert "freshly shuffled" in repr(ca.coach(1, 5))
    assert "counts the cards" in repr(ca.coach(1, 5, seen=[1, 1, 2]))
    assert (ca.coach(1, "A").best, ca.coach(1, "Q").best) == ("Change", "Stand")


@pytest.mark.parametrize(
    "call",
    [
        lambda: ca.coach(2, 10, gave=3, calls=["Change"]),
        lambda: ca.coach(2, 3, gave="K", calls=["Change"]),
        lambda: ca.coach(3, 3, calls=["Stand", "King"]),
        lambda: ca.coach(1, "A", seen=["A"] * 4),
    ],
)
def test_it_says_when_what_was_seen_is_impossible(call):
    with pytest.raises(Impossible, match=r"could not have produced|cannot have shown"):
        call()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((3, 5, None, ["Stand"]), "calls lists 1"),
        ((2, 5, None, ["Stand", "Stand"]), "fewer calls"),
        ((2, 5, None, ["Pass"]), "Each call"),
        ((2, 5, 9, ["Stand"]), "leave out gave"),
        ((2, 5, None, ["Change"]), "Name the card it gave"),
    ],
)
def test_muddled_accounts_are_explained(arguments, words):
    with pytest.raises(ValueError, match=words):
        ca.coach(*arguments)
