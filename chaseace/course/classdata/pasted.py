"""The box for a pasted chat, which is still full after a restart."""

from base64 import b64decode, b64encode
from html import escape

import ipywidgets

from chaseace.course.classdata.class_file import ClassFile, pack, unpack

VERSION = 1


class PastedChat(ipywidgets.VBox):
    """Keeps its `text`, any `files` and the `game` that they are of, in my-class/ under `name`."""

    def __init__(self, name: str) -> None:
        self._file = ClassFile(name, _read)
        pasted, self.files, self.game = self._file.load() or ("", {}, "")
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
        fields = {"text": self.text.value, "files": files, "game": self.game}
        self._file.save(pack("chat", VERSION, fields))
        self._warn()

    def clear(self) -> None:
        self.files, self.text.value = {}, ""
        self.save()

    def _warn(self) -> None:
        warning = escape(self._file.warning)
        self._warning.value = warning and f'<div class="ca-note ca-bad">⚠ {warning}</div>'


def _read(data: bytes) -> tuple[str, dict[str, bytes], str]:
    stored = unpack("chat", VERSION, data)
    files = {name: b64decode(text) for name, text in dict(stored["files"]).items()}
    return str(stored["text"]), files, str(stored["game"])
