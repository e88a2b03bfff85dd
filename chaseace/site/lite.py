"""The app: JupyterLite's one-notebook page, with our extensions and settings."""

import json
import re
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

from chaseace.site.libraries import PACKAGE
from chaseace.site.packs import Files, fingerprint, read_folder, unzipped, write_folder

KERNEL = "jupyterlite-pyodide-kernel"
# Named one by one, so that whatever else is installed here stays out of the site.
_WITH_EXTENSIONS = (KERNEL, "anywidget", "jupyterlab_widgets", "plotly")

_DISABLED = [
    # It would take the place of web/offline-worker.js. The page keeps the work without it.
    "@jupyterlite/application-extension:service-worker-manager",
    # They lead to a file browser, or to other pages that the site doesn't have.
    "@jupyterlite/notebook-application-extension:logo",
    "@jupyter-notebook/application-extension:pages",
    "@jupyter-notebook/application-extension:title",
    "@jupyter-notebook/notebook-extension:open-tree-tab",
    "@jupyter-notebook/console-extension",
    "@jupyter-notebook/notebook-extension:tab-icon",
    # They speak of saving the notebook, which is not where the work is kept.
    "@jupyter-notebook/application-extension:dirty",
    "@jupyter-notebook/notebook-extension:checkpoints",
]
_CONFIG = {
    "appName": "Chase the Ace",
    "disabledExtensions": _DISABLED,
    # Falling back on memory lets the lessons open where storage is blocked.
    "enableMemoryStorage": True,
    "contentsStorageDrivers": ["asyncStorage", "memoryStorageDriver"],
    "settingsStorageDrivers": ["memoryStorageDriver"],
    "workspacesStorageDrivers": ["memoryStorageDriver"],
    "exposeAppInBrowser": True,
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
        "@jupyter-notebook/application-extension:top": {"visible": "no"},
    },
}
# The rest is JupyterLite's own pages, which web/ replaces, and the scripts that built it.
_USED = ("api/", "build/", "extensions/", "files/", "notebooks/favicon.ico")
# The largest scripts that no lesson loads: Vega, Mermaid, the terminal and other languages. The
# numbers go with JupyterLite's pinned version.
_UNUSED_CHUNKS = (
    *(21, 301, 913, 963, 1031, 1108, 1400, 1450, 2113, 2271, 2613, 2802, 2816, 3200, 3216, 3294),
    *(3481, 3927, 4137, 4680, 5506, 5981, 6471, 6491, 7177, 7813, 8924, 9179, 9393),
)
# These stay on the host, for a page that asks. Every browser gets the rest.
ON_DEMAND = (
    *(f"build/{chunk}.*.js" for chunk in _UNUSED_CHUNKS),
    *("build/fa-*.svg", "build/fa-*.woff", "build/fa-brands-*", "*.eot", "*.ttf"),
    *("build/MathJax_Fraktur*", "build/MathJax_SansSerif*", "build/schemas/@*"),
    *("*licenses.json", "*.LICENSE.txt", "*.whl"),
)


def build_app(course: Files) -> tuple[Files, dict[str, Any]]:
    """The app's files with the course inside, and what web/page needs to start it."""
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch, "files"), course)
        theirs = [read_folder(_extension_of(name)) for name in _WITH_EXTENSIONS]
        for extension in [*theirs, _our_extension()]:
            name = json.loads(extension["package.json"])["name"]
            write_folder(Path(scratch, "extensions", name), extension)
        command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=out"]
        command += ["--apps=notebooks", "--no-sourcemaps", "--no-unused-shared-packages"]
        command += ["--ignore-sys-prefix"]
        command += ["--FederatedExtensionAddon.extra_labextensions_path=extensions"]
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise ValueError(f"JupyterLite could not build the site:\n{done.stderr[-1500:]}")
        files = read_folder(Path(scratch, "out"))
    (script,) = re.findall(r'href="\.\./(build/[^"]+)"', files["notebooks/index.html"].decode())
    config: dict[str, Any] = {}
    for name in ("jupyter-lite.json", "notebooks/jupyter-lite.json"):
        config |= json.loads(files[name])["jupyter-config-data"]
    used = {name: contents for name, contents in files.items() if name.startswith(_USED)}
    return used, {"script": script, "config": config | _CONFIG}


def kernel_wheels() -> list[Files]:
    """The Python half of JupyterLite's kernel."""
    wheels = _extension_of(KERNEL) / "static" / "pypi"
    paths = [*wheels.glob("pyodide_kernel-*.whl"), *wheels.glob("ipykernel-*.whl")]
    return [unzipped(path.read_bytes()) for path in paths]


def _extension_of(distribution: str) -> Path:
    for path in metadata.files(distribution) or []:
        if re.search(r"share/jupyter/labextensions/(@[^/]+/)?[^/]+/package.json$", path.as_posix()):
            return Path(path.locate()).resolve().parent
    raise ValueError(f"{distribution} has no JupyterLab extension here. Reinstall it with pip.")


def _our_extension() -> Files:
    """Its scripts' folder is renamed with each change, or a browser would go on with old copies."""
    files = read_folder(PACKAGE / "labextensions" / "chaseace")
    static = f"static-{fingerprint(files)}/"
    files["package.json"] = files["package.json"].replace(b"static/", static.encode())
    return {name.replace("static/", static): contents for name, contents in files.items()}
