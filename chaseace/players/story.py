"""A hand's events in words."""

from collections.abc import Sequence

from chaseace.games import Card, Outcome, Rules, Table

PHRASES = {
    "deal": "Everyone is dealt one card.",
    "shown": "{seat} is dealt {card}, which is turned face up, and has no turn.",
    "stand": "{seat} says “{keep}”.",
    "ask": "{seat} {asks}.",
    "swap": "{seat} swaps cards with {other}.",
    "skip": "{other} shows {card}, which cannot be taken, and is skipped.",
    "block": "{other} shows {card}, which stops the swap. {seat} keeps their card.",
    "frozen": "{other} already has {card} face up, so the cards stay where they are.",
    "reverse": "{other} shows a Reverse. Play turns round, and {seat} chooses again.",
    "second reverse": "{other} shows a second Reverse, which ends the trading at once.",
    "draw": "{seat} gives up {old} and draws {card}.",
    "hidden draw": "{seat} takes the top card of the deck.",
    "refuse": "{seat} draws {card}, which must be refused, and keeps their old card.",
    "no card": "There is no card left for {seat} to draw.",
    "showdown": "All the cards are turned face up.",
    "chance": "{seat} holds a Chance, and must draw a new card.",
    "boss": "{seat} holds a Boss, and makes {other} draw a new card.",
    "extra": "{seat} turns up an extra card: {card} replaces {old}.",
    "doubles": "Doubles! The new card matches the old one, so {seat} is safe and gains a chip.",
    "lucky": "{seat} ends with a Lucky, and gains a chip.",
    "bonus": "{seat} ends with a Bonus, and gains a hidden extra card for a later hand.",
}
ASKS = {"Trade": "asks to trade", "Draw": "chooses to draw"}


def a_card(card: Card | None, rules: Rules) -> str:
    if card is None:
        return ""
    name = rules.card_name(card)
    return f"{'an' if name in ('Ace', '8', '11') else 'a'} {name}"


def tell(table: Table, rules: Rules, names: Sequence[str], *, secrets: bool = False) -> str:
    """The event that led to `table`, naming hidden cards only if `secrets` is set."""
    kind, seat, other, card, old = table.event
    hidden = kind == "draw" and seat not in table.face_up and not secrets
    call = rules.dealer_call if seat == table.dealer else rules.change_call
    sentence = PHRASES["hidden draw" if hidden else kind].format(
        seat=names[seat - 1],
        other=names[other - 1],
        card=a_card(card, rules),
        old=a_card(old, rules),
        keep=rules.keep_call,
        asks=ASKS.get(call, f"says “{call}”"),
    )
    if kind == "swap" and secrets:
        given, taken = (a_card(table.card(s), rules) for s in (other, seat))
        return f"{sentence[:-1]}, giving {given} and getting {taken}."
    return sentence


def tell_ending(outcome: Outcome, rules: Rules, names: Sequence[str]) -> str:
    table, losers = outcome.table, outcome.losers
    values = [rules.value(card) for card in table.cards]
    if not losers:
        return f"{_why_nobody_loses(table, values, rules)}, so nobody loses."
    *rest, last = (names[seat - 1] for seat in losers)
    if not rest:
        held = a_card(table.card(losers[0]), rules)
        return f"{last} loses a {rules.stake}, holding {held}.{_why_just(losers[0], values, rules)}"
    at_risk = [value for seat, value in enumerate(values, 1) if seat not in table.safe]
    if all(values[seat - 1] == min(at_risk, default=None) for seat in losers):
        return f"{', '.join(rest)} and {last} tie for lowest, and each loses a {rules.stake}."
    return f"{', '.join(rest)} and {last} each lose a {rules.stake}."


def _why_just(seat: int, values: list[int], rules: Rules) -> str:
    """Why this seat pays when another's card is as low, if the rules give a reason."""
    value = values[seat - 1]
    if rules.matches_are_safe and value > min(values):
        return " Matching cards are safe."
    if rules.lowest_always_loses and not rules.engine_only and values.count(value) > 1:
        return " In a tie, only the earliest seat pays."
    return ""


def _why_nobody_loses(table: Table, values: list[int], rules: Rules) -> str:
    if rules.matches_are_safe:
        return "Every card matches another"
    if len(set(values)) == 1:
        return "Everyone is tied"
    return "The lowest card is safe" if table.safe else "The rule for losing picks no seat"
