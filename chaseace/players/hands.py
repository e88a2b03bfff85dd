"""Play one hand from a pile of cards that you choose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from random import Random

from chaseace.games import Card, Draw, Outcome, Step, as_list, whole_number
from chaseace.games.rules import DEFAULT_RULES, Rules, check_supply, check_table, deal
from chaseace.players.asking import decide_in_play
from chaseace.players.story import tell, tell_ending
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies, Strategy, per_seat


@dataclass(frozen=True)
class Hand:
    """A finished hand. It displays as its story."""

    rules: Rules
    outcome: Outcome

    @property
    def dealt(self) -> tuple[Card, ...]:
        return self.outcome.table.history[0].cards

    @property
    def final(self) -> tuple[Card, ...]:
        return self.outcome.table.cards

    @property
    def losers(self) -> tuple[int, ...]:
        return self.outcome.losers

    @property
    def gained(self) -> tuple[int, ...]:
        """The chips that each seat gained from Doubles and Lucky, before any loss."""
        table = self.outcome.table
        return tuple(map(table.gains.count, table.seats))

    @property
    def story(self) -> list[str]:
        rules, table = self.rules, self.outcome.table
        names = [f"Seat {seat}" for seat in table.seats]
        return [
            f"Dealt, from seat 1 to the dealer: {', '.join(map(rules.label, self.dealt))}.",
            *(tell(moment, rules, names, secrets=True) for moment in table.history[1:]),
            f"Final cards: {', '.join(map(rules.label, self.final))}.",
            tell_ending(self.outcome, rules, names),
        ]

    def __repr__(self) -> str:
        return "\n".join(self.story)

    def _repr_html_(self) -> str:
        return f"<ol>{''.join(f'<li>{escape(line)}</li>' for line in self.story)}</ol>"


def play_hand(
    pile: Iterable[object],
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
    *,
    seed: int | None = None,
) -> Hand:
    """Play one hand from cards that you choose. It has dealt, final, losers, gained and story.

    pile: a card for each seat, from seat 1 to the dealer, and then the cards to be drawn.
    players: how many are at the table.
    strategy: one for all seats, or a list with one for each. See Threshold and View.
    rules: ChaseTheAce(...) or BottomOut(...).
    seed: fixes the choices that strategies make by chance.

    >>> ca.play_hand([3, "K", 9, 5, 8, 2]).losers
    (5,)
    """
    players = check_table(players, rules)
    strategies = per_seat(strategy, players)
    cards = [rules.card(typed) for typed in as_list("The pile", pile, '[3, "K", 9, 5, 8, 2]')]
    check_supply(cards, rules, "The pile")
    if len(cards) < players:
        raise ValueError(
            f"The pile is too short: {players} players need a card each, and it has {len(cards)}. "
            "Add cards, and one more for each draw."
        )
    random = Random(None if seed is None else whole_number("seed", seed, 0))
    first = deal(rules, cards[:players])
    return Hand(rules, play_out(first, cards[players:], strategies, rules, random))


def play_out(
    step: Step, draws: Iterable[Card], strategies: Sequence[Strategy], rules: Rules, random: Random
) -> Outcome:
    pile = iter(draws)
    while not isinstance(step, Outcome):
        if not isinstance(step, Draw):
            step = step.then(decide_in_play(strategies[step.seat - 1], step, rules, random))
        elif (card := next(pile, None)) is not None:
            step = step.then(card)
        else:
            raise ValueError(
                "The pile is too short: a player has to draw, and no card is left. "
                "Add a card to the end of the pile."
            )
    return step
