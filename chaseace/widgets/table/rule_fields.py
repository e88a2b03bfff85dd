"""The part of the settings form that is about one game's rules, made from what the rules say."""

import re
from dataclasses import replace
from itertools import product
from typing import Any

from chaseace.games import KINDS, BottomOut, Rules


def rule_groups(rules: Rules) -> list[dict[str, Any]]:
    menus = [
        [option, heading, labels[getattr(rules, option)], list(labels.values())]
        for option, (heading, labels) in rules.house_rules.items()
    ]
    groups: list[dict[str, Any]] = []
    if menus:
        groups.append({"legend": "House rules", "fields": menus, "best": _best_play(rules)})
    if isinstance(rules, BottomOut):
        counts = [[f"count {card}", str(card), rules.deck.get(card, 0)] for card in KINDS]
        worths = [[f"value {card}", str(card), value] for card, value in rules.values.items()]
        in_the_box = "How many of each card are in your box?"
        groups.append({"legend": in_the_box, "note": rules.caveat, "fields": counts})
        groups.append({"legend": "What is each special card worth?", "fields": worths})
    return [group | {"game": rules.name} for group in groups]


def read_rules(rules: Rules, filled: dict[str, str]) -> Rules:
    """`rules`, changed as a filled-in form asks."""
    changes: dict[str, Any] = {
        option: value
        for option, (_, labels) in rules.house_rules.items()
        for value, label in labels.items()
        if filled.get(option) == label
    }
    if isinstance(rules, BottomOut):
        changes["deck"] = {card: _number(filled[f"count {card}"] or "0") for card in KINDS}
        changes["values"] = {card: _number(filled[f"value {card}"]) for card in rules.values}
    return replace(rules, **changes)


def _best_play(rules: Rules) -> dict[str, int]:
    """The most players for best play, by the places chosen in the menus, such as "1 0 0 1"."""
    menus = {option: list(labels) for option, (_, labels) in rules.house_rules.items()}
    limits = {}
    for chosen in product(*map(enumerate, menus.values())):
        places, values = zip(*chosen, strict=True)
        if most := replace(rules, **dict(zip(menus, values, strict=True))).most_for_best_play:
            limits[" ".join(map(str, places))] = most
    return limits


def _number(typed: str) -> Any:
    """Anything but a whole number is left for the rules to refuse in their own words."""
    return int(typed) if re.fullmatch(r"-?\d{1,9}", typed) else typed
