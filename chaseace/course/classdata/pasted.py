"""The box for a pasted chat, which is still full after a restart."""

from base64 import b64decode, b64encode

import ipywidgets

from chaseace.course.classdata.class_file import ClassFolder, pack, unpack
from chaseace.views import render


class PastedChat(ipywidgets.VBox):
    """Keeps its `text`, any `files` and the `game` that they are of, in my-class/ under `name`."""

    def __init__(self, name: str) -> None:
        self._name, self._folder = name, ClassFolder()
        pasted, self.files, self.game = next(self._folder.load(name, _read), ("", {}, ""))
        self.text = ipywidgets.Textarea(
            pasted,
            description="Codes",
            placeholder="Paste the whole chat here. Names and other messages do no harm.",
            rows=6,
            layout={"width": "auto"},
        )
        self._warning = ipywidgets.HTML()
        super().__init__([self.text, self._warning])
        self._warn()
        self.text.observe(lambda _: self.save(), names="value")

    def save(self) -> None:
        files = {name: b64encode(data).decode() for name, data in self.files.items()}
        chat = pack("chat", text=self.text.value, files=files, game=self.game)
        self._folder.save(self._name, chat)
        self._warn()

    def clear(self) -> None:
        self.files, self.text.value = {}, ""
        self.save()

    def _warn(self) -> None:
        self._warning.value = render("teacher/warnings.html", texts=self._folder.warnings.values())


def _read(data: bytes) -> tuple[str, dict[str, bytes], str]:
    stored = unpack("chat", data)
    files = {name: b64decode(text) for name, text in dict(stored["files"]).items()}
    return str(stored["text"]), files, str(stored["game"])
