"""What the table says around the story: questions, explanations, asides and how to play."""

import re
from collections import defaultdict

from chaseace.games import BOSS, CHANCE, Card, Rules, Table, Turn, neighbour
from chaseace.games.wording import HOUSE_RULES
from chaseace.players.story import a_card
from chaseace.widgets.table.settings import YOU

SPECIALS = {
    "Block": "It turns face up and stops anyone who tries to trade for it.",
    "Reverse": "It turns face up if anyone tries to trade for it, and play turns round.",
    "Boss": "It stops a trade, and at the showdown its holder makes another player draw.",
    "Chance": "At the showdown its holder must draw a new card.",
    "Lucky": "Whoever ends the hand with it gains a chip.",
    "Bonus": "Whoever ends the hand with it gains a hidden extra card for a later hand.",
}
TOLD_OF_NO_TURN = ("skip", "shown")  # The story of these says that their `other` has no turn.
_CODE_IN_WORDS = {
    r"Threshold\((\d+)\)": r"Change on \1 or lower",
    r"Threshold\((\d+), remember=False\)": r"Change on \1 or lower, even after a swap",
    r"Stand\(\)": "Always stand",
    r"BottomOut\(.+\)": "Bottom Out (changed)",
    r"BottomOut": "Bottom Out ",
    r"ChaseTheAce": "Chase the Ace ",
    r" \(\)": "",
}
_VERBS = (
    "says|swaps|shows|keeps|chooses|asks|gives|draws|takes|holds|makes|turns|gains|ends|loses|"
    "wins|deals|gets|has|is"
)


def to_you(text: str) -> str:
    """Turn "You swaps cards" into "You swap cards", and "with You" into "with you"."""

    def agree(clause: re.Match[str]) -> str:
        def verb(found: re.Match[str]) -> str:
            return found[1] + {"has": "have", "is": "are"}.get(found[2], found[2][:-1])

        agreed = re.sub(rf"(^{YOU} (?:already )?| and )({_VERBS})\b", verb, clause[0])
        return agreed.replace(" their ", " your ")

    text = re.sub(rf"\b{YOU} (?:already )?(?:{_VERBS})\b[^.]*", agree, text)
    return re.sub(rf"(?<=[^.!?] ){YOU}\b", "you", text)


def in_words(code: str) -> str:
    """Rules and strategies are saved as the code that makes them, which a student can't read."""
    for option, values in HOUSE_RULES.items():
        for value, words in values.items():
            code = code.replace(f"{option}={value!r}", words.label)
    for pattern, plain in _CODE_IN_WORDS.items():
        code = re.sub(pattern, plain, code)
    return code


def calls(rules: Rules, dealer: bool) -> tuple[str, str]:
    """What a player says to keep a card, and to get another."""
    return rules.keep_call, rules.dealer_call if dealer else rules.change_call


def holding(card: Card, rules: Rules) -> str:
    return f"You hold {a_card(card, rules)}."


def explain(card: Card | None, rules: Rules) -> str:
    """What a special card does, or "" for any other."""
    if not isinstance(card, str) or card not in SPECIALS:
        return ""
    return f"{card} (worth {rules.value(card)}): {SPECIALS[card]}"


def question(choice: Turn, rules: Rules, names: list[str]) -> tuple[str, dict[int, str]]:
    """What to ask a person, and a label for each option."""
    table, seat = choice.table, choice.seat
    if choice.kind == "boss":
        labels = {s: f"{names[s - 1]} ({rules.label(table.card(s))})" for s in choice.options}
        return "You are the Boss. Who must draw a new card?", labels
    if choice.kind == "extra":
        danger = "would lose a chip" if seat in rules.losers(table) else "would not lose"
        text = f"As things stand, you {danger}. Replace your card with a hidden extra card?"
        return text, {False: "Keep my card", True: "Turn up an extra card"}
    keep, change = calls(rules, seat == table.dealer)
    if seat == table.dealer:
        other = "take the top card of the deck"
    else:
        asked = neighbour(table, seat)
        other = f"ask {names[asked - 1]} to swap"
        if asked in table.face_up:
            other += " (which will fail, as that card is face up)"
    return f"{holding(table.card(seat), rules)} Keep it, or {other}?", {False: keep, True: change}


def missed_turns(table: Table, rules: Rules) -> dict[str, list[int]]:
    """Each reason for having had no turn, and its seats, just before the showdown."""
    events = [moment.event for moment in table.history]
    spoke = {event.seat for event in events if event.kind in ("stand", "ask")}
    told = {event.other for event in events if event.kind in TOLD_OF_NO_TURN}
    reasons = defaultdict(list)
    for seat in table.seats:
        if seat in spoke | told:
            continue
        if seat in table.face_up:
            reason = f"{a_card(table.card(seat), rules)} that is face up can’t be changed"
        elif table.event.kind == "second reverse":
            reason = "the second Reverse ended the trading"
        else:
            reason = "play turned round, and the trading ends when it reaches the dealer"
        reasons[reason].append(seat)
    return reasons


def late_card(table: Table, rules: Rules) -> str:
    """What to add when a card drawn at the showdown looks as if it should act, or be acted on."""
    kind, seat, _, card, old = table.event
    if kind not in ("draw", "extra") or seat not in table.face_up:
        return ""
    boss_to_come = kind == "draw" and _boss_to_come(table, seat)
    if card == CHANCE or (card == BOSS and not boss_to_come):
        worth = rules.value(card)
        return f"That {card} came too late to make anyone draw, so it just counts as {worth}."
    if old == BOSS and card != BOSS and boss_to_come:
        return "That Boss has gone before its turn, so it makes nobody draw."
    return ""


def _boss_to_come(table: Table, seat: int) -> bool:
    """Bosses act in seat order, after the Chances, and only if held when the first one acts."""
    bosses = [moment for moment in table.history if moment.event.kind == "boss"]
    return not bosses or (bosses[0].card(seat) == BOSS and seat > bosses[-1].event.seat)


def aim(rules: Rules) -> str:
    if _has_own_showdown(rules):
        return f"Your own rule decides who loses a {rules.stake}."
    lowest = "lowest unmatched" if rules.matches_are_safe else "lowest"
    return f"Don’t be left with the {lowest} card, or you lose a {rules.stake}."


def no_coach(rules: Rules) -> str:
    return f"The coach can’t help here: {rules.engine_only}."


def about_rules(rules: Rules) -> str:
    """The house rules that differ from the usual ones, and whether they cost the coach."""
    unusual = [f"{label}." for label in rules.unusual_rules]
    if _has_own_showdown(rules):
        unusual.append(aim(rules))
    if rules.house_rules and not rules.has_coach:
        unusual.append(no_coach(rules))
    return " ".join(unusual)


def how_to_play(rules: Rules) -> list[str]:
    keep, change = calls(rules, dealer=False)
    lines = [
        f"Everyone gets one card. {aim(rules)}",
        f"On your turn, press {keep} to keep your card, or {change} to swap with the next player. "
        "The dealer goes last, and takes from the deck instead.",
        "The small number at each place is that player’s seat, and D marks the dealer.",
        *(explain(card, rules) for card in rules.deck if card in SPECIALS),
        *rules.summary(),
    ]
    if rules.has_gains:
        lines += [
            "A face-up card is frozen: its holder has no turn, and nobody can trade for it.",
            "A Chance drawn at the showdown does nothing. "
            "Nor does a Boss, unless a Chance drew it.",
            "Doubles: draw a card that matches your old one, and you are safe and gain a chip.",
        ]
    ending = f"In a whole game, the last player with a {rules.stake} wins"
    if rules.rounds_to_win > 1:
        ending += f" the round, and {rules.rounds_to_win} rounds win the game"
    return [*lines, f"{ending}."]


def _has_own_showdown(rules: Rules) -> bool:
    replaced = rules.overridden & {"losers", "seats_that_pay"}
    return bool(replaced or getattr(rules, "who_loses", None))
