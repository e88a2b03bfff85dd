"""The settings form as plain data: the fields to show, and what a filled-in form means."""

import re
from dataclasses import replace
from itertools import product
from typing import Any

from chaseace.games import KINDS, BottomOut, ChaseTheAce, Rules
from chaseace.players.strategies import Stand, Strategies, Threshold, name_of
from chaseace.widgets.table.settings import MOST_SEATS, YOU, Settings, read_settings
from chaseace.widgets.table.words import in_words

PRESETS: dict[str, Strategies] = {
    "Always stand": Stand(),
    **{f"Change on {limit} or lower": Threshold(limit) for limit in range(1, 13)},
}
BEST_PLAY = "Best play (equilibrium)"
LENGTHS = {"Single hands": False, "A whole game": True}


class SettingsForm:
    """Remembers both games' rules, so that a visit to one game doesn't undo the other's."""

    def __init__(self, settings: Settings) -> None:
        self._games: dict[str, Rules] = {game.name: game() for game in (ChaseTheAce, BottomOut)}
        self.filled: dict[str, str] = {}  # The last form that was accepted.
        self._opponents = dict(PRESETS)
        if settings.strategy not in PRESETS.values():
            given = in_words(", ".join(dict.fromkeys(map(name_of, settings.strategies))))
            # A browser's menu gives its choice back with single spaces.
            self._opponents = {" ".join(given.split()): settings.strategy} | PRESETS
        self._keep(settings, _label(self._opponents, settings.strategy))

    def about_opponents(self) -> str:
        settings = self._settings
        if len(settings.people) == settings.players:
            return ""
        remembers = isinstance(settings.strategy, Threshold) and settings.strategy.remember
        unless = ", unless a swap has just raised their card" if remembers else ""
        return f"Opponents: {self._chosen}{unless}."

    def groups(self) -> list[dict[str, Any]]:
        """Fields are [name, label, value] and, for a menu, its options."""
        settings = self._settings
        seats = [str(n) for n in range(1, MOST_SEATS + 1)]
        table = [
            ["game", "Game", settings.rules.name, list(self._games)],
            ["length", "Play", _label(LENGTHS, settings.whole_game), list(LENGTHS)],
            ["players", "Players", str(settings.players), seats[1:]],
            ["seat", "Your seat", str(settings.people[0]), seats],
            ["opponents", "Opponents", self._chosen, [*self._opponents, BEST_PLAY]],
            ["people", "People sharing this laptop (names, with commas between)", self._names],
        ]
        groups = [group for rules in self._games.values() for group in rule_groups(rules)]
        return [{"legend": "The table", "fields": table}, *groups]

    def read(self, filled: dict[str, str]) -> Settings:
        """The settings that a form asks for. A bad form changes nothing."""
        rules, players = read_rules(self._games[filled["game"]], filled), int(filled["players"])
        people: object = self._settings.people_names
        if filled["people"] != self._names:
            people = [name for name in filled["people"].split(",") if name.strip()] or [YOU]
        strategy = self._opponents.get(filled["opponents"], Stand())
        if isinstance(strategy, list | tuple) and len(strategy) != players:
            raise ValueError(
                f"The opponents given are for a table of {len(strategy)}. "
                f"Choose other opponents to play with {players}."
            )
        seat, whole_game = int(filled["seat"]), LENGTHS[filled["length"]]
        settings = read_settings(players, rules, strategy, seat, whole_game, people)
        if filled["opponents"] == BEST_PLAY:
            from chaseace.answers.best_play import equilibrium  # It loads sympy.

            best = equilibrium(players, rules).strategy
            settings = replace(settings, strategy=best, strategies=tuple(best))
        self._keep(settings, filled["opponents"])
        self.filled = filled
        return settings

    def _keep(self, settings: Settings, opponents: str) -> None:
        self._settings, self._chosen = settings, opponents
        self._names = "" if settings.people_names == [YOU] else ", ".join(settings.people_names)
        self._games[settings.rules.name] = settings.rules


def _label(options: dict[str, Any], chosen: object) -> str:
    return next(label for label, option in options.items() if option == chosen)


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
