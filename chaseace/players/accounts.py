"""A player's account of a hand so far, turned into a table that fits it."""

from collections.abc import Iterable, Sequence

from chaseace.games import Card, Rules, Step, Table, Turn, as_list, deal, one_of, whole_number

CHOICES = {"stand": "Stand", "ask": "Change"}
OTHER_WORDS = {"I'm good": "Stand", "I’m good": "Stand", "Trade": "Change"}
TURNED_UP = ("skip", "block", "reverse")


class Impossible(ValueError):
    """What was seen could not have happened with these strategies."""

    def __init__(self, message: str = "") -> None:
        super().__init__(
            message
            or "These strategies and cards could not have produced what was seen, so there are "
            "no odds to give. Check the cards and calls, or assume other strategies."
        )


def stopper(card: Card) -> str:
    """What the table calls a card that cannot be taken."""
    return card if isinstance(card, str) else "King"


def calls_made(table: Table) -> list[str]:
    """What has been said or turned up so far, in order."""
    events = (moment.event for moment in table.history)
    told = (event for event in events if event.kind in (*CHOICES, *TURNED_UP))
    return [CHOICES.get(event.kind) or stopper(event.card or 0) for event in told]


def places_held(table: Table, seat: int) -> list[int]:
    """Where in the deal each card that `seat` has held came from, counting from 0."""
    now, held = list(range(table.dealer)), [seat - 1]
    for kind, one, other, *_ in (moment.event for moment in table.history):
        if kind == "swap":
            now[one - 1], now[other - 1] = now[other - 1], now[one - 1]
            held += [now[seat - 1]] * (seat in (one, other))
    return held


def replay(
    rules: Rules, dealt: Sequence[Card], calls: Iterable[str], extras: Sequence[Sequence[Card]] = ()
) -> Step:
    step = deal(rules, dealt, extras)
    for call in calls:
        if call in CHOICES.values():
            if not isinstance(step, Turn) or step.kind != "change":
                raise ValueError("The trading ends before these calls do: list fewer calls.")
            step = step.then(call == "Change")
    return step


def fit_account(
    rules: Rules, players: int, seat: int, held: list[Card], said: object, kings: object
) -> Turn | Table:
    """The seat's turn, or the table if that is still to come. Hidden cards are stand-ins.

    `held` is every card that the seat has had, in order.
    """
    stoppers = {stopper(card): card for card in rules.deck if not rules.can_be_taken(card)}
    dealt = [max(rules.deck, key=rules.can_be_taken)] * players
    shown = [card for card in rules.deck if rules.is_shown(card)]
    for king in as_list("kings", kings, "[2, 5]"):
        if not shown:
            raise ValueError("No Kings are dealt face up under these rules, so leave out kings.")
        dealt[whole_number("Each seat in kings", king, 1, players) - 1] = shown[0]
    calls: list[str] = []
    for typed in as_list("calls", said, '["Stand", "Change"]'):
        call = str(typed).strip().capitalize()
        call = OTHER_WORDS.get(call, call)
        one_of("Each call", call, [*CHOICES.values(), *stoppers])
        if call in stoppers:
            if shown:
                raise ValueError("Leave face-up Kings out of calls, and list their seats in kings.")
            if not (other := replay(rules, dealt, calls).table.event.other):
                raise Impossible(f"A player cannot have shown a {call} unless asked to swap.")
            dealt[other - 1] = stoppers[call]
        calls.append(call)

    moment = _reached(replay(rules, dealt, calls), seat, calls)
    places = places_held(table_of(moment), seat)
    if len(places) != len(held):
        raise ValueError(_cards_to_name(seat, len(places)))
    for place, card in zip(places, held, strict=True):
        dealt[place] = card
    try:
        real = _reached(replay(rules, dealt, calls), seat, calls)
    except ValueError:
        raise Impossible from None
    events = [[t.event for t in table_of(one).history] for one in (moment, real)]
    if events[0] != events[1] or [dealt[place] for place in places] != held:
        raise Impossible
    return real


def table_of(moment: Turn | Table) -> Table:
    return moment.table if isinstance(moment, Turn) else moment


def _reached(step: Step, seat: int, calls: list[str]) -> Turn | Table:
    if not isinstance(step, Turn) or (step.seat > seat and step.table.direction == 1):
        raise ValueError(f"These calls leave seat {seat} no turn to come: list fewer calls.")
    for table in [step.table] if step.seat == seat else step.table.history:
        if calls_made(table) == calls:
            return step if step.seat == seat else table
    raise Impossible


def _cards_to_name(seat: int, count: int) -> str:
    if count == 1:
        return f"After these calls nobody has swapped with seat {seat}, so leave out gave."
    earlier = f", and list the {count - 2} before that in earlier" if count > 2 else ""
    return f"After these calls seat {seat} has had {count} cards. Name the card it gave{earlier}."
