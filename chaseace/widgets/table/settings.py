"""Who sits at the table and what they play."""

from dataclasses import dataclass
from numbers import Number

from chaseace.games import Rules, as_list, check_table, whole_number
from chaseace.players.strategies import Strategies, Strategy, name_of, per_seat

YOU = "You"
COMPUTERS = (
    "Hare",
    "Fox",
    "Owl",
    "Bear",
    "Wren",
    "Lynx",
    "Mole",
    "Crow",
    "Seal",
    "Newt",
    "Wolf",
    "Toad",
)
MOST_SEATS = len(COMPUTERS)
LONGEST_NAME = 24


@dataclass(frozen=True)
class Settings:
    """Players keep their numbers, 1 to n round the table, even when the deal moves their seats."""

    rules: Rules
    strategy: Strategies
    strategies: tuple[Strategy, ...]
    names: tuple[str, ...]
    people: tuple[int, ...]  # The players that the computer does not play.
    whole_game: bool

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def people_names(self) -> list[str]:
        return [self.name(player) for player in self.people]

    @property
    def description(self) -> str:
        """The same for the same table, even in another kernel."""
        strategies = [name_of(strategy) for strategy in self.strategies]
        return repr((self.rules, strategies, self.names, self.people, self.whole_game))

    def name(self, player: int) -> str:
        return self.names[player - 1]

    def opponents(self, player: int) -> str:
        """What the others at the table play, for the tally."""
        others = [
            "a person" if other in self.people else name_of(strategy)
            for other, strategy in enumerate(self.strategies, 1)
            if other != player
        ]
        return others[0] if len(set(others)) == 1 else ", ".join(others)


def read_settings(
    players: object,
    rules: Rules,
    strategy: Strategies,
    seat: object,
    whole_game: object,
    people: object,
) -> Settings:
    """Check what was asked for. People sit side by side, starting from `seat`."""
    if isinstance(players, int) and players > MOST_SEATS:
        raise ValueError(
            f"The card table has room for {MOST_SEATS} players, but you asked for {players}. "
            "Use simulate for a bigger table."
        )
    size = check_table(whole_number("players", players, 2, MOST_SEATS), rules)
    first = whole_number("seat", seat, 1, size)
    seated = {(first - 1 + n) % size + 1: name for n, name in enumerate(_read_people(people, size))}
    taken = {name.casefold() for name in seated.values()}
    names = tuple(
        seated.get(player, f"Computer {name}" if name.casefold() in taken else name)
        for player, name in enumerate(COMPUTERS[:size], 1)
    )
    whole = yes_or_no("whole_game", whole_game)
    return Settings(rules, strategy, per_seat(strategy, size), names, tuple(seated), whole)


def yes_or_no(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, but you gave {value!r}.")
    return value


def _read_people(people: object, players: int) -> list[str]:
    if isinstance(people, Number):
        count = whole_number("people", people, 1, players)
        return [YOU] if count == 1 else [f"Player {n}" for n in range(1, count + 1)]
    names: list[str] = []
    for typed in as_list("people", people, '["Ana", "Ben"]'):
        if not isinstance(typed, str):
            raise TypeError(f'A name must be in quotes, such as "Ana", but you gave {typed!r}.')
        name = " ".join(typed.split())
        if not 1 <= len(name) <= LONGEST_NAME:
            raise ValueError(f"A name needs 1 to {LONGEST_NAME} characters, not {len(name)}.")
        if name.casefold() in map(str.casefold, names):
            raise ValueError(f"Two people are called {name}. Add an initial to tell them apart.")
        names.append(name)
    if YOU in names and len(names) > 1:
        raise ValueError(f"With several people, “{YOU}” could mean anyone. Use a name instead.")
    if not 1 <= len(names) <= players:
        raise ValueError(
            f"A table of {players} needs from 1 to {players} people, but {len(names)} are named. "
            "Change the names or the number of players."
        )
    return names
