"""Asking a strategy for its choice, and checking the answer."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from chaseace.games import Rules, Table, Turn, UserFunction, named
from chaseace.games.dice import dice_allowed
from chaseace.players import strategies
from chaseace.players.readings import read_chance, read_seat
from chaseace.players.strategies import ShowdownView, Strategy, Tactics, View, name_of

_USUAL_TACTICS = Tactics()
RETURN_THE_CHANCE = (
    "Its answer must depend on the view alone. To say yes at random, say 3 times in 8, "
    "return 3/8 instead."
)
USE_THE_CARD = (
    "A strategy is given a view, not a card: use view.card, as in lambda view: view.card < 7."
)


class _HashedAsItsCard(View):
    """Makes `view in {1, 2, 3}` compare the view with a number, which a view refuses."""

    def __hash__(self) -> int:
        return hash(self.card)


def chance_of_yes(strategy: Strategy, view: View) -> Fraction | int:
    """A strategy's answer, as an exact probability."""
    return change_answers(strategy, [view], twice=False)[0]


def change_answers(
    strategy: Strategy,
    views: Sequence[View],
    twice: bool = True,
    reader: Callable[..., Any] = read_chance,
) -> list[Fraction | int]:
    """Its answers to many views. Those that will be used over and over are asked for twice."""
    if strategies.is_built_in(strategy):
        return [int(strategy(view)) for view in views]
    asked = UserFunction(strategy, f"The strategy ({name_of(strategy)})", RETURN_THE_CHANCE, _hint)
    read = partial(reader, asked)
    with _blaming(strategy):
        answers = (
            asked.ask_twice(views, read) if twice else list(map(read, views, asked.ask_each(views)))
        )
        looked_up = {view.card: view for view in views if getattr(view.card, "hashed", False)}
        for card in asked.keys & looked_up.keys():
            answer = asked.try_quietly(_HashedAsItsCard(*looked_up[card]))
            if isinstance(answer, TypeError) and USE_THE_CARD in str(answer):
                raise answer
    return answers


def extra_answers(strategy: Strategy, views: Sequence[ShowdownView]) -> list[Fraction | int]:
    extra = tactics_of(strategy).extra
    if extra is strategies.while_losing:
        return [int(strategies.while_losing(view)) for view in views]
    asked = UserFunction(extra, f"The strategy ({name_of(extra)})", RETURN_THE_CHANCE, _hint)
    with _blaming(strategy):
        return list(map(partial(read_chance, asked), views, asked.ask_each(views)))


def boss_answers(strategy: Strategy, views: Sequence[ShowdownView]) -> list[int]:
    boss = tactics_of(strategy).boss
    if boss is strategies.highest_other:
        return list(map(strategies.highest_other, views))
    title, instead = f"The Boss's strategy ({name_of(boss)})", "It must choose from the view alone."
    asked = UserFunction(boss, title, instead, _hint)
    with _blaming(strategy):
        return list(map(partial(read_seat, asked), views, asked.ask_each(views)))


@contextmanager
def _blaming(strategy: Strategy) -> Iterator[None]:
    """Mark an error with the strategy that caused it, so that a tournament can leave it out."""
    try:
        yield
    except (TypeError, ValueError, SystemExit) as error:
        vars(error)["strategy"] = strategy
        raise


def _hint(view: View | ShowdownView, error: Exception) -> str:
    if "has no attribute" not in str(error) and re.search(
        r"'(View|_HashedAsItsCard)'|View\(", str(error)
    ):
        return USE_THE_CARD
    if "NoneType" in str(error):
        return "When nobody has swapped with a player, view.gave and view.gave_value are None."
    if isinstance(view.card, str) or isinstance(getattr(view, "gave", None), str):
        return "Special cards are names: compare view.value or view.gave_value."
    if "'str'" in str(error) or isinstance(error, KeyError):
        return "Cards are numbers: Ace is 1, Jack 11, Queen 12 and King 13."
    return ""


def tactics_of(strategy: Strategy) -> Tactics:
    return strategy if isinstance(strategy, Tactics) else _USUAL_TACTICS


def showdown_view(rules: Rules, table: Table, seat: int) -> ShowdownView:
    return ShowdownView(
        seat=seat,
        players=len(table.cards),
        card=named(table.card(seat), rules),
        cards=tuple(named(card, rules) for card in table.cards),
        values=tuple(map(rules.value, table.cards)),
        safe=tuple(sorted(table.safe)),
        losing=seat in rules.losers(table),
        extras=len(table.extras[seat - 1]),
    )


def chances(strategy: Strategy, choice: Turn, rules: Rules) -> dict[int, Fraction | int]:
    """The options that `strategy` might pick, each with its probability."""
    table, seat = choice.table, choice.seat
    if choice.kind == "change":
        kings = tuple(s for s in sorted(table.face_up) if rules.is_shown(table.card(s)))
        view = View(
            seat, len(table.cards), table.card(seat), choice.gave, table.direction, rules, kings
        )
        yes = chance_of_yes(strategy, view)
    elif choice.kind == "extra":
        yes = extra_answers(strategy, [showdown_view(rules, table, seat)])[0]
    else:
        return {boss_answers(strategy, [showdown_view(rules, table, seat)])[0]: 1}
    return {option: p for option, p in ((False, 1 - yes), (True, yes)) if p}


def decide(strategy: Strategy, choice: Turn, rules: Rules, random: Random) -> int:
    """Make a computer player's choice."""
    options = chances(strategy, choice, rules)
    return random.choices(list(options), list(map(float, options.values())))[0]


def decide_in_play(strategy: Strategy, choice: Turn, rules: Rules, random: Random) -> int:
    """The same in a hand that is only watched. No chance comes of it, so dice do no harm."""
    with dice_allowed():
        return decide(strategy, choice, rules, random)
