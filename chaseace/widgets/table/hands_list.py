"""A tally's rows as a student reads them, newest first."""

from collections.abc import Sequence
from typing import Any

from chaseace.games.cards import FACE_NAMES
from chaseace.games.chase_the_ace import ChaseTheAce
from chaseace.views.grid import Grid
from chaseace.widgets.table.tally import Row
from chaseace.widgets.table.words import in_words

MOST_ROWS = 1_000
HEADINGS = {
    "player": "Player",
    "seat": "Seat",
    "card": "Dealt",
    "changed": "Changed?",
    "final": "Ended with",
    "lost": "Lost?",
    "players": "Players",
    "game": "Rules",
    "opponents": "Opponents",
}
_ONLY_IF_THEY_DIFFER = ("player", "players", "game", "opponents")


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
