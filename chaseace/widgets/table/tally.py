"""The record of the people's hands, and how a student reads it."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

from chaseace.games import FACE_NAMES, ChaseTheAce, Outcome, as_list
from chaseace.views import DataFrame, Grid, percent
from chaseace.widgets.table.faces import plain
from chaseace.widgets.table.settings import YOU, Settings
from chaseace.widgets.table.words import in_words

Row = dict[str, Any]
MOST_ROWS = 1_000
HEADINGS = {  # For the columns between "hand" and "whole_game".
    "player": "Player",
    "seat": "Seat",
    "players": "Players",
    "card": "Dealt",
    "final": "Ended with",
    "changed": "Changed?",
    "lost": "Lost?",
    "game": "Rules",
    "opponents": "Opponents",
}
_ONLY_IF_THEY_DIFFER = ("player", "players", "game", "opponents")
_NEEDED = {"hand": Integral, "seat": Integral, "card": (Integral, str), "lost": bool}


class Tally:
    """A row for each person in each finished hand."""

    def __init__(self, saved: object = ()) -> None:
        if hasattr(saved, "to_dict"):  # A DataFrame.
            saved = saved.to_dict("records")
        rows = as_list("tally", saved, "the rows that on_tally was given")
        self.rows = [_read_row(number, row) for number, row in enumerate(rows, 1)]

    def record(self, settings: Settings, seating: list[int], outcome: Outcome) -> None:
        hand = 1 + max((row["hand"] for row in self.rows), default=0)
        history = outcome.table.history
        asked = {table.event.seat for table in history if table.event.kind == "ask"}
        self.rows += [
            {
                "hand": hand,
                "player": settings.name(player),
                "seat": seat,
                "players": len(seating),
                "card": plain(history[0].card(seat)),
                "final": plain(outcome.table.card(seat)),
                "changed": seat in asked,
                "lost": seat in outcome.losers,
                **_kind_of_table(settings, player),
            }
            for seat, player in enumerate(seating, 1)
            if player in settings.people
        ]

    def frame(self) -> DataFrame:
        import pandas as pd

        frame = pd.DataFrame(self.rows, columns=["hand", *HEADINGS, "whole_game"])
        return frame.astype({"hand": "int64", "seat": "int64", "lost": "bool"})

    def summary(self, settings: Settings) -> list[str]:
        """A line for each person, which keeps hands from other kinds of table apart."""
        lines = []
        for name in dict.fromkeys([*settings.people_names, *(row["player"] for row in self.rows)]):
            rows = [row for row in self.rows if row["player"] == name]
            line = f"{'Your tally' if name == YOU else name}: {_share(rows)}"
            alike = [row for row in rows if _played_with(settings, row)]
            if name in settings.people_names and len(alike) < len(rows):
                line += f"; with these settings, {_share(alike)}"
            lines.append(line)
        return lines


def rows_shown(rows: Sequence[Row]) -> str:
    """HTML, in which every name is escaped. It is empty if there are no rows."""
    shown = rows[::-1][:MOST_ROWS]
    if not shown:
        return ""
    columns = {
        heading: [_written(row, column) for row in shown]
        for column, heading in HEADINGS.items()
        if any(column in row for row in shown)
        and (column not in _ONLY_IF_THEY_DIFFER or len({str(r.get(column)) for r in shown}) > 1)
    }
    table = Grid.of_columns(columns, [row["hand"] for row in shown], "Hand").to_html()
    cut = f"These are the latest {len(shown):,} of {len(rows):,} rows."
    return f"{cut}{table}" if len(shown) < len(rows) else table


def _written(row: Row, column: str) -> Any:
    value = row.get(column)
    if isinstance(value, bool):
        return "yes" if value else "no"
    playing_cards = "game" not in row or str(row["game"]).startswith(ChaseTheAce.__name__)
    if column in ("card", "final") and playing_cards and isinstance(value, int):
        return FACE_NAMES.get(value, value)
    return in_words(str(value)) if column in ("game", "opponents") and value else value


def _kind_of_table(settings: Settings, player: int) -> Row:
    game, opponents = repr(settings.rules), settings.opponents(player)
    return {"game": game, "opponents": opponents, "whole_game": settings.whole_game}


def _played_with(settings: Settings, row: Row) -> bool:
    player = settings.names.index(row["player"]) + 1 if row["player"] in settings.names else 0
    same = _kind_of_table(settings, player)
    if not settings.whole_game:
        same |= {"players": settings.players, "seat": player}
    return same.items() <= row.items()


def _share(rows: list[Row]) -> str:
    if not rows:
        return "no hands yet"
    lost = sum(row["lost"] for row in rows)
    return f"{len(rows)} hand{'s' * (len(rows) > 1)}, {lost} lost ({percent(lost / len(rows), 0)})"


def _read_row(number: int, saved: object) -> Row:
    if not isinstance(saved, Mapping):
        raise TypeError(f"Row {number} of the tally must be a dict, but it is {saved!r}.")
    row = {"hand": number, "player": YOU, **saved}
    for column, kind in _NEEDED.items():
        if not isinstance(row.get(column), kind):  # type: ignore[arg-type]
            raise ValueError(
                f"Row {number} of the tally has {row.get(column)!r} for its {column}. "
                'A row looks like {"seat": 1, "card": 5, "lost": False}.'
            )
    return row
