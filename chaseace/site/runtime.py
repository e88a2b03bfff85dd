"""A copy of Pyodide on this computer, for a site that hosts every byte itself."""

import hashlib
import json
import zipfile
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from packaging.utils import canonicalize_name

from chaseace.site.libraries import is_loaded
from chaseace.site.packs import Files, unzipped

LOCK, STANDARD_LIBRARY = "pyodide-lock.json", "python_stdlib.zip"
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STANDARD_LIBRARY)
_HELP = "docs/site.md says how to make a runtime."


class Runtime:
    """Pyodide's full distribution, or its npm package with wheels put beside it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for name in (*INTERPRETER, LOCK):
            if not (folder / name).is_file():
                raise ValueError(f"{folder} is not a Pyodide runtime: it has no {name}. {_HELP}")
        if f'"{PYODIDE_VERSION}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
            raise ValueError(f"{folder} is not Pyodide {PYODIDE_VERSION}, which the site needs.")
        try:
            self._lock = json.loads((folder / LOCK).read_bytes())
            self._platform = f"pyemscripten_{self._lock['info']['abi_version']}_wasm32"
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{folder / LOCK} is damaged. {_HELP}") from None
        self.interpreter = {name: (folder / name).read_bytes() for name in INTERPRETER}
        numpy = unzipped(self._wheel("numpy").read_bytes())
        self.numpy = {name: contents for name, contents in numpy.items() if is_loaded(name)}
        self.has_pandas = any(folder.glob("pandas-*.whl"))

    def late_packages(self, packed: set[str]) -> Files:
        """pandas and what it needs beyond `packed`, if it is here, with a lock that lists them."""
        entries: dict[str, dict[str, Any]] = {}
        wheels: Files = {}
        waiting = ["pandas"] if self.has_pandas else []
        while waiting:
            name = waiting.pop()
            wheel, entry = self._wheel(name), self._lock["packages"][name]
            wheels[wheel.name] = wheel.read_bytes()
            needs = sorted(set(map(canonicalize_name, entry["depends"])) - packed)
            entries[name] = entry | {
                "file_name": wheel.name,
                "version": wheel.name.split("-")[1],
                "sha256": hashlib.sha256(wheels[wheel.name]).hexdigest(),
                "depends": needs,
            }
            waiting.extend(need for need in needs if need not in entries)
        return wheels | {LOCK: json.dumps(self._lock | {"packages": entries}).encode()}

    def _wheel(self, name: str) -> Path:
        for wheel in sorted(self.folder.glob("*.whl"), reverse=True):
            fits = wheel.stem.endswith((self._platform, "-none-any"))
            if fits and canonicalize_name(wheel.name.split("-")[0]) == name:
                if not zipfile.is_zipfile(wheel):
                    raise ValueError(f"{wheel} is damaged. Download it again.")
                return wheel
        raise ValueError(f"{self.folder} has no wheel of {name} for {self._platform}. {_HELP}")
