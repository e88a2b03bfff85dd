"""A button that saves any sample that a student has made, for a spreadsheet or CODAP."""

from collections.abc import Callable
from typing import Any

from chaseace.answers.game_samples import GameSample
from chaseace.answers.samples import Sample
from chaseace.answers.standings import Standings
from chaseace.views import Grid
from chaseace.views.spreadsheet import as_csv
from chaseace.widgets.parts import Download, Panel

MOST_ROWS = 1_000_000  # A spreadsheet holds little more.


def csv_button(panel: Panel, fetch: Callable[[], Any]) -> Download:
    """`fetch()` runs at each click, and gives what `sample_csv` takes."""
    return Download(panel, "Download as CSV", lambda: ("sample.csv", sample_csv(fetch())))


class SampleDownload(Panel):
    """The button by itself. `sample` may be a function that fetches the latest one."""

    def __init__(self, sample: Any) -> None:
        super().__init__(label="Download this sample")
        self.show(csv_button(self, sample if callable(sample) else lambda: sample))


def sample_csv(sample: Any) -> bytes:
    """Of simulated hands or games, a tournament, a Grid, or a list with a dict for each row."""
    if isinstance(sample, Sample):
        if sample.hands * sample.players > MOST_ROWS:
            raise ValueError(
                "That is too many rows for a spreadsheet. "
                f"Simulate at most {MOST_ROWS // sample.players:,} hands."
            )
        return str(sample.rows().to_csv(index=False)).encode()
    if isinstance(sample, list):
        columns = list(dict.fromkeys(name for row in sample for name in row))
        cells = [[row.get(name) for name in columns] for row in sample]
        sample = Grid(cells, range(1, len(cells) + 1), columns, "row")
    table = sample.grid() if isinstance(sample, GameSample | Standings) else sample
    if not table.cells:
        raise ValueError("There is nothing to download yet. Deal some hands first.")
    return as_csv(table)
