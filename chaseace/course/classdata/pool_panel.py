"""The teacher's box for pasted codes and files of real hands."""

from functools import partial
from itertools import count

import ipywidgets

from chaseace.course.classdata.pasted import PastedChat
from chaseace.course.classdata.pooled import Pooled, in_words
from chaseace.course.classdata.pooling import pool
from chaseace.course.classdata.real_hands import hands_in
from chaseace.course.classdata.sheets import MOST_BYTES, csv_template, xlsx_template
from chaseace.course.classdata.summaries import Hands
from chaseace.course.classdata.symbols import tag_of
from chaseace.games import DEFAULT_RULES, BottomOut, ChaseTheAce, Rules
from chaseace.players.strategies import Stand, Strategy, Threshold
from chaseace.views import render
from chaseace.widgets.parts import Chart, Download, Live, Panel, Upload, row

STRATEGIES = [Stand(), *map(Threshold, range(1, 13))]
REAL_GAMES: dict[str, Rules] = {
    "Chase the Ace: a King is skipped": ChaseTheAce(),
    "Chase the Ace: a King blocks": ChaseTheAce(king="block"),
    "Chase the Ace: a King is ordinary": ChaseTheAce(king="none"),
    "Bottom Out": BottomOut(),
}


class PoolPanel(Panel):
    """`pooled` is the latest result, or None if there is none."""

    def __init__(self, rules: Rules | None, players: int | None, strategy: Strategy | None) -> None:
        super().__init__(label="Pool the class's hands")
        self.pooled: Pooled | None = None
        self._pool = partial(pool, rules=rules, players=players)
        self._games = {str(rules): rules} if rules else REAL_GAMES
        # A lesson's box and the teacher's differ in their arguments, so each keeps its own chat.
        self.chat = PastedChat(f"pool-{tag_of(f'{rules} {players}')}")
        ways: dict[str, object] = {"Each student plays like the computer": False}
        for way in filter(None, [*STRATEGIES, strategy]):
            ways[f"Each student {in_words(way, rules or DEFAULT_RULES)}"] = way
        self._strategy = _menu("Assume", list(ways.items()))
        self._strategy.value = strategy or False  # To a Dropdown, None means no choice.
        self._game = _menu("Game in the files", list(self._games))
        if self.chat.game in self._games:
            self._game.value = self.chat.game
        self.file_list = ipywidgets.VBox()
        self._said, self._chart, self._details = Live(), Chart(), ipywidgets.HTML()
        self.watch(self.refresh, self._strategy)
        self.watch(self._files_changed, self._game)
        buttons = row(
            self.button("Pool the hands", self.refresh, primary=True),
            Upload(self, "Add files of real hands", self.add, limit=MOST_BYTES),
            Download(self, "Get the Excel template", xlsx_template),
            Download(self, "Get the template as CSV", csv_template),
            self.button("Clear", self.clear),
        )
        results = self._said, self._chart, self._details
        self.show(self.chat, buttons, self.file_list, self._strategy, *results)
        self._list_files()

    def refresh(self) -> None:
        self._forget_result("Pooling…")
        tallies, unread = self._read_files()
        text, strategy = self.chat.text.value, self._strategy.value or None
        try:
            self.pooled = pooled = self._pool(text, tallies, strategy=strategy)
        finally:
            self._said.say("")
        headline, problems = pooled._headline(), unread + pooled._problems()
        said = {"headline": headline, "problems": problems, "warnings": pooled.warnings}
        self._said.say(render("classdata/pooled.html", **said))
        if pooled.hands:
            self._chart.show(pooled.plot(), pooled.dots_in_words())
            notes = render("views/paragraphs.html", lines=pooled._notes())
            self._details.value = f"{notes}{pooled._seats().to_html()}"

    def add(self, files: list[tuple[str, bytes]]) -> None:
        kept = self.chat.files
        for name, data in files:
            # Every table may have kept the template's name, so a name never replaces a file.
            names = (name + f" ({copy})" * (copy > 1) for copy in count(1))
            kept[next(n for n in names if kept.get(n, data) == data)] = data
        self._files_changed()

    def remove(self, name: str) -> None:
        self.chat.files.pop(name, None)
        self._files_changed()

    def _read_files(self) -> tuple[dict[str, Hands], list[str]]:
        tallies: dict[str, Hands] = {}
        unread, rules = [], self._games[self._game.value]
        for name, data in self.chat.files.items():
            try:
                tallies[name] = [hand | {"game": rules} for hand in hands_in(name, data, rules)]
            except ValueError as error:
                unread.append(str(error))
        return tallies, unread

    def _files_changed(self) -> None:
        self.chat.game = self._game.value
        self.chat.save()
        self._list_files()
        self.refresh()

    def _list_files(self) -> None:
        names = self.chat.files
        buttons = [self.button(f"Remove {name}", partial(self.remove, name)) for name in names]
        self.file_list.children = [row(*buttons), self._game] if buttons else []

    def clear(self) -> None:
        self.chat.clear()
        self._list_files()
        self._forget_result("")

    def _forget_result(self, saying: str) -> None:
        self._said.say(saying)
        self.pooled, self._details.value = None, ""
        self._chart.clear()


def pool_class(
    rules: Rules | None = None, players: int | None = None, strategy: Strategy | None = None
) -> PoolPanel:
    """The teacher's box for a pasted chat and files of real hands, with the class's dot plot.

    `rules` and `players` choose the game to pool: by default, the one that most students played.
    `strategy` is the first choice under "Assume". For lesson 1's game:

        pool_class(players=5, strategy=Stand())
    """
    pool(rules=rules, players=players, strategy=strategy)  # To refuse wrong arguments at once.
    return PoolPanel(rules, players, strategy)


def _menu(label: str, options: list[object]) -> ipywidgets.Dropdown:
    return ipywidgets.Dropdown(description=label, options=options, layout={"width": "max-content"})
