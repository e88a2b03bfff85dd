"""The vectorised simulators against the engine, on the very same cards."""

from collections import defaultdict
from random import Random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import chaseace as ca
from chaseace.counts.arrays import whole_deck
from chaseace.counts.bottom_out_arrays import BottomOutArrays
from chaseace.counts.chase_arrays import ChaseArrays
from chaseace.counts.setup import Setup
from chaseace.games.game import Game
from chaseace.games.steps import Turn
from chaseace.players.asking import decide
from chaseace.trials.bottom_out_hands import BottomOutHands
from chaseace.trials.deciders import Deciders
from chaseace.trials.decks import Tops
from chaseace.trials.many_games import Lineup, start_games
from chaseace.trials.randomness import shuffled_tops
from tests.engine.tables import bottom_out_rules, chase_rules, tables

SEEDS = st.integers(0, 999)


def finish_hand(game, strategies):
    step = game.deal()
    while isinstance(step, Turn):
        strategy = strategies[game.seating[step.seat - 1] - 1]
        step = game.choose(decide(strategy, step, game.rules, Random(0)))
    return game.settle()


@settings(max_examples=80)
@given(tables(chase_rules(), most=9), SEEDS)
def test_chase_the_ace_pile_by_pile(table, seed):
    players, _, rules = table
    rng = np.random.default_rng(seed)
    places = shuffled_tops(rules.ranks * rules.suits, players + 1, 40, rng)
    piles, arrays = whole_deck(rules)[places], ChaseArrays(rules)
    who = np.arange(players).repeat(40).reshape(players, 40)
    choose = Deciders(Setup.read(*table), players, rng).chooser(piles[:-1], who)
    cards, asked, drawing = arrays.trade(piles[:-1], choose)
    final, _ = arrays.draw(cards, drawing, piles[-1])
    for k, pile in enumerate(piles.T):
        hand = ca.play_hand(pile, *table)
        assert hand.final == tuple(final[:, k])
        assert hand.losers == tuple(np.flatnonzero(arrays.losers(final)[:, k]) + 1)
        assert askers(hand) == set(np.flatnonzero(asked[:, k]) + 1)


def askers(hand):
    return {table.event.seat for table in hand.outcome.table.history if table.event.kind == "ask"}


@settings(max_examples=120)
@given(tables(bottom_out_rules()), SEEDS)
def test_bottom_out_pile_by_pile(table, seed):
    players, strategies, rules = table
    rules = ca.BottomOut({**rules.deck, 2: 5, 9: 4}, rules.values, rules.safe_lowest)
    rng, kinds, count = np.random.default_rng(seed), [None, *rules.deck], 40
    tops = Tops(rules, count, rng, sum(rules.deck.values()))
    who = np.arange(players).repeat(count).reshape(players, count)
    deciders, arrays = (
        Deciders(Setup.read(players, strategies, rules), players, rng),
        BottomOutArrays(rules, strategies),
    )
    hands = BottomOutHands(tops, np.arange(count), who, deciders, arrays)
    for k, pile in enumerate(tops.cards.T):
        hand = ca.play_hand([kinds[card] for card in pile], players, strategies, rules)
        assert hand.final == tuple(kinds[card] for card in hands.final[:, k])
        assert hand.losers == tuple(np.flatnonzero(hands.lost[:, k]) + 1)
        assert askers(hand) == set(np.flatnonzero(hands.asked[:, k]) + 1)
        assert hand.gained == tuple(hands.gained[:, k])


def new_games(table, seed, count):
    lineup = Lineup(Setup.read(*table), np.random.default_rng(seed))
    return start_games(lineup, np.tile(np.arange(table[0]), (count, 1)))


def assert_in_step(batch, k, game):
    assert batch.chips[k].tolist() == list(game.chips.values())
    assert batch.rounds_won[k].tolist() == list(game.rounds_won.values())
    assert (batch.dealer[k] + 1, batch.winner[k] + 1) == (game.dealer, game.winner or 0)


@settings(max_examples=40)
@given(tables(chase_rules(), most=6), SEEDS)
def test_whole_games_of_chase_the_ace(table, seed):
    players, strategies, rules = table
    batch = new_games(table, seed, 6)

    def copying(k):
        def shuffle(cards):
            cards[:] = np.roll(batch.decks[k], -batch.top[k]).tolist()

        return shuffle

    games = [Game(rules, players, copying(k), players) for k in range(6)]
    for _ in range(25):
        batch.play_a_hand()
        for k, game in enumerate(games):
            if not game.winner:
                finish_hand(game, strategies)
                order = np.roll(batch.decks[k], -batch.top[k])
                assert order.tolist() == game.deck.stock + game.deck.used
            assert_in_step(batch, k, game)


@settings(max_examples=50)
@given(tables(bottom_out_rules(), most=5), SEEDS)
def test_whole_games_of_bottom_out(table, seed):
    players, strategies, rules = table
    batch = new_games(table, seed, 4)
    kinds, drawn, draw = [None, *rules.deck], defaultdict(list), batch.decks.draw

    def recording(decks):
        cards = draw(decks)
        for deck, card in zip(decks, cards, strict=True):
            drawn[deck].append(kinds[card])
        return cards

    def replaying(k, deck):
        def draw():
            # The engine's own deck must hold the card, so reshuffles are checked as well.
            if not deck.stock:
                deck.shuffle()
            card = drawn[k].pop(0)
            assert (card is None) == (not deck.stock)
            return card if card is None else deck.stock.pop(deck.stock.index(card))

        return draw

    batch.decks.draw = recording
    games = [Game(rules, players, Random(0).shuffle) for _ in range(4)]
    for k, game in enumerate(games):
        game.deck.draw = replaying(k, game.deck)
    for _ in range(30):
        batch.play_a_hand()
        for k, game in enumerate(games):
            if not game.winner:
                finish_hand(game, strategies)
            assert not drawn[k]
            assert_in_step(batch, k, game)
