"""Buttons that save a file to the user's own computer, and take files from it."""

from collections.abc import Callable
from typing import Any

import traitlets

from chaseace.widgets.parts.panel import Panel
from chaseace.widgets.parts.scripted import Scripted

File = tuple[str, bytes]  # Its name and its contents.


class Download(Scripted):
    """`make()` runs at each click, under the panel's guard, and gives (file name, contents)."""

    _esm = """export default { render({ model, el }) {
const button = el.appendChild(document.createElement("button"));
button.className = "ca-button";
button.textContent = model.get("label");
// One widget can have several views, and only the one clicked should save the file.
let asked = false;
button.onclick = () => { asked = true; model.send({}); };
model.on("msg:custom", ({ name }, buffers) => {
if (!asked) return;
asked = false;
const link = document.createElement("a");
link.href = URL.createObjectURL(new Blob(buffers));
link.download = name;
link.click();
setTimeout(() => URL.revokeObjectURL(link.href), 60000);
});
} };"""
    label = traitlets.Unicode().tag(sync=True)

    def __init__(self, panel: Panel, label: str, make: Callable[[], File]) -> None:
        super().__init__(label=label)

        def send_file(*_: object) -> None:
            name, contents = make()
            self.send({"name": name}, buffers=[contents])

        self.on_msg(panel.guard(send_file))


class Upload(Scripted):
    """Calls `receive(files)`, under the panel's guard, with a list of (name, contents).

    A message over 10 MB would cut the browser off from the kernel. So files travel one at a
    time, and no more than `limit + 1` bytes of each: enough for `receive` to see it is too big.
    """

    _esm = """export default { render({ model, el }) {
el.innerHTML = `<button class="ca-button"></button><input type="file" multiple hidden>`;
const [button, input] = el.children;
button.textContent = model.get("label");
button.onclick = () => input.click();
input.onchange = async () => {
const files = [...input.files];
for (const [index, file] of files.entries()) {
const contents = await file.slice(0, model.get("limit") + 1).arrayBuffer();
model.send({ name: file.name, index, total: files.length }, undefined, [contents]);
}
input.value = "";
};
} };"""
    label = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int().tag(sync=True)

    def __init__(
        self, panel: Panel, label: str, receive: Callable[[list[File]], object], *, limit: int
    ) -> None:
        super().__init__(label=label, limit=limit)
        files: list[File] = []

        def collect(_: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
            files[message["index"] :] = [(message["name"], b"".join(buffers))]
            if message["index"] + 1 == message["total"]:
                receive(files.copy())

        self.on_msg(panel.guard(collect))
