"""The site's python/ folder: all that a kernel loads, and the list that tells it so."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from chaseace.site import bytecode, libraries, lite, packs
from chaseace.site.folders import under, unzipped, zipped
from chaseace.site.packs import Files
from chaseace.site.runtime import STANDARD_LIBRARY, Runtime

FOLDER = "python"
# About what a browser takes from Pyodide's own distribution, inflated. Only the bar uses it.
_BYTES_FROM_PYODIDE = 16_500_000


class BrowserPython:
    """Makes the packs, reusing any that the site in `earlier` already has."""

    def __init__(self, runtime: Runtime | None, earlier: Path) -> None:
        self.files: Files = {}
        self.compiler = bytecode.find_compiler(runtime.folder if runtime else None)
        self._runtime, self._earlier = runtime, earlier

    def build(self, course: Files) -> dict[str, Any]:
        """Fill `files`, and give what web/page/python.js needs to know of them."""
        distributions = libraries.distributions()
        wheels = [unzipped(wheel.read_bytes()) for wheel in lite.kernel_wheels()]
        others = _joined([*map(libraries.files_of, distributions.values()), *wheels])
        packed = set(distributions)
        # Our own source stays, for tracebacks and for students who look inside.
        ours = self._pack("chaseace", libraries.chaseace_files(), self._beside_source)
        plan: dict[str, Any] = {
            "libraries": [self._pack("libraries", others, self._compiled), ours],
            "course": self._pack("course", course, dict),
        }
        if runtime := self._runtime:
            packed.add("numpy")
            plan["libraries"].append(self._pack("numpy", runtime.numpy(), self._compiled))
            sources = runtime.interpreter() | under("lib", runtime.standard_library())
            plan["interpreter"] = self._pack(
                "pyodide", sources, self._with_standard_library, xz=False
            )
        plan["bytes"] = sum(map(len, self.files.values())) + (0 if runtime else _BYTES_FROM_PYODIDE)
        plan["packed"] = sorted(packed)
        plan["distribution"] = f"{PYODIDE_CDN_URL}/"
        if runtime:
            late = runtime.late_packages(packed)
            folder = f"{FOLDER}/late-{packs.fingerprint(late)}"
            self.files |= under(folder, late)
            plan["distribution"] = f"{folder}/"
        return plan

    def _pack(
        self, label: str, sources: Files, prepare: Callable[[Files], Files], xz: bool = True
    ) -> str:
        recipe = Path(bytecode.__file__).read_bytes() if self.compiler else b""
        recipe += Path(packs.__file__).read_bytes()
        name = f"{FOLDER}/{label}-{packs.fingerprint(sources | {'': recipe})}{packs.SUFFIX}"
        earlier = self._earlier / name
        reusable = earlier.is_file() and packs.is_whole(earlier.read_bytes(), xz)
        self.files[name] = earlier.read_bytes() if reusable else packs.pack(prepare(sources), xz)
        return name

    def _compiled(self, files: Files) -> Files:
        return bytecode.compiled(files, self.compiler)

    def _beside_source(self, files: Files) -> Files:
        return bytecode.compiled(files, self.compiler, keep_source=True)

    def _with_standard_library(self, files: Files) -> Files:
        inside = {name[4:]: files[name] for name in files if name.startswith("lib/")}
        interpreter = {name: files[name] for name in files if not name.startswith("lib/")}
        return interpreter | {STANDARD_LIBRARY: zipped(self._compiled(inside))}


def _joined(parts: list[Files]) -> Files:
    return {name: contents for part in parts for name, contents in part.items()}
