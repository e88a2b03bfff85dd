"""Playing hands: in batches from fresh shuffles, or one at a time through the engine."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from chaseace.counts import BottomOutArrays, ChaseArrays, Setup, as_batch
from chaseace.counts.arrays import Batch, Report, look_up, whole_deck
from chaseace.games import BottomOut, ChaseTheAce, Game, Outcome, Rules, for_game, whole_number
from chaseace.players.asking import decide
from chaseace.players.lookup import Array, try_every_view
from chaseace.players.strategies import Strategy
from chaseace.trials.bottom_out_hands import BottomOutHands
from chaseace.trials.deciders import Deciders
from chaseace.trials.decks import Decks, Tops
from chaseace.trials.randomness import shuffled_tops

BATCH_CARDS = 2**19  # Hands at once, times their players: few enough to stay in the cache.
SLOW_BATCH_CARDS = 2**13  # The same where Python plays each hand, so that progress shows.
MOST_ENGINE_HANDS = 1_000_000

BatchPlayer = Callable[[int], Batch]


def generator(seed: object) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else whole_number("seed", seed, 0))


def batches(setup: Setup, hands: int, rng: np.random.Generator, report: Report) -> Iterator[Batch]:
    """`hands` hands. A generator in the same state gives the very same ones again."""
    check_engine_limit(setup.rules, "hands", hands, MOST_ENGINE_HANDS)
    slow = setup.rules.engine_only or setup.watches_kings
    play = batch_player(setup, rng)
    size = (SLOW_BATCH_CARDS if slow else BATCH_CARDS) // setup.players
    for done in range(0, hands, size):
        report(done / hands)
        yield play(min(size, hands - done))


def batch_player(setup: Setup, rng: np.random.Generator) -> BatchPlayer:
    """A function that plays as many hands as it is asked to."""
    if setup.rules.engine_only:
        return _by_the_engine(setup, rng)
    route = for_game(setup.rules, {ChaseTheAce: _chase_the_ace, BottomOut: _bottom_out})
    return route(setup, setup.rules, rng)


def _chase_the_ace(setup: Setup, rules: ChaseTheAce, rng: np.random.Generator) -> BatchPlayer:
    arrays, deciders = ChaseArrays(rules), Deciders(setup, setup.players, rng)
    deck = whole_deck(rules)

    def play(hands: int) -> Batch:
        piles = look_up(deck, shuffled_tops(len(deck), setup.players + 1, hands, rng))
        dealt, top = piles[:-1], piles[-1]
        cards, asked, drawing = arrays.trade(
            dealt, deciders.chooser(dealt, _in_order(setup, hands))
        )
        final, _ = arrays.draw(cards, drawing, top)
        return Batch(dealt, final, asked, np.zeros_like(final), arrays.losers(final))

    return play


def _bottom_out(setup: Setup, rules: BottomOut, rng: np.random.Generator) -> BatchPlayer:
    arrays, deciders = BottomOutArrays(rules, setup.strategies), Deciders(setup, setup.players, rng)
    size, needed = sum(rules.deck.values()), setup.players + rules.most_draws(setup.players)

    def play(hands: int) -> Batch:
        decks = Tops(rules, hands, rng, needed) if needed <= size else Decks(rules, hands, rng)
        rows = np.arange(hands, dtype=np.intp)
        played = BottomOutHands(decks, rows, _in_order(setup, hands), deciders, arrays)
        return Batch(played.dealt, played.final, played.asked, played.gained, played.lost)

    return play


def _by_the_engine(setup: Setup, rng: np.random.Generator) -> BatchPlayer:
    try_every_view(setup.strategies, setup.players, setup.rules)
    random = Random(rng.bytes(16))

    def play(hands: int) -> Batch:
        games = (
            Game(setup.rules, setup.players, random.shuffle, setup.players) for _ in range(hands)
        )
        return as_batch([finish_hand(game, setup.strategies, random) for game in games], setup)

    return play


def _in_order(setup: Setup, hands: int) -> Array:
    """Strategy k in seat k of every hand."""
    seats = np.arange(setup.players, dtype=np.uint8)
    return np.broadcast_to(seats[:, None], (setup.players, hands))


def check_engine_limit(rules: Rules, noun: str, number: int, most: int) -> None:
    if number > most and (reason := rules.engine_only):
        raise ValueError(
            f"As {reason}, every hand has to be played on its own, which is slow. "
            f"Ask for at most {most:,} {noun}, not {number:,}."
        )


def finish_hand(game: Game, strategies: Sequence[Strategy], random: Random) -> Outcome:
    """Deal and play a hand. There is a strategy for each player, wherever they sit."""
    step, seating = game.deal(), game.seating
    while not isinstance(step, Outcome):
        strategy = strategies[seating[step.seat - 1] - 1]
        step = game.choose(decide(strategy, step, game.rules, random))
    return step
