"""The site's python/ folder: all that a kernel loads, and the list that tells it so."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from chaseace.site import bytecode, libraries, lite, packs
from chaseace.site.packs import Files, under, unzipped, zipped
from chaseace.site.runtime import STANDARD_LIBRARY, Runtime

FOLDER = "python"
# About what a browser takes from Pyodide's own distribution, inflated. Only the bar uses it.
_BYTES_FROM_PYODIDE = 16_500_000


def build_python(
    course: Files, runtime: Runtime | None, compiler: list[str] | None, earlier: Path
) -> tuple[Files, dict[str, Any]]:
    """The folder's files, and what web/page/python.js needs to know of them."""
    files: Files = {}
    recipe = Path(bytecode.__file__).read_bytes() if compiler else b""
    recipe += Path(packs.__file__).read_bytes()
    compiled = partial(bytecode.compiled, compiler=compiler)

    def pack(label: str, sources: Files, prepare: Callable[[Files], Files], xz: bool = True) -> str:
        """Make a pack, unless the site in `earlier` has it already, and give its name."""
        name = f"{FOLDER}/{label}-{packs.fingerprint(sources | {'': recipe})}{packs.SUFFIX}"
        old = (earlier / name).read_bytes() if (earlier / name).is_file() else b""
        files[name] = old if packs.is_whole(old, xz) else packs.pack(prepare(sources), xz)
        return name

    def with_library_compiled(interpreter: Files) -> Files:
        library = compiled(unzipped(interpreter[STANDARD_LIBRARY]))
        return interpreter | {STANDARD_LIBRARY: zipped(library)}

    distributions = libraries.distributions()
    others: Files = {}
    for part in [*map(libraries.files_of, distributions.values()), *lite.kernel_wheels()]:
        others |= part
    # Our own source stays, for tracebacks and for students who look inside.
    ours = pack("chaseace", libraries.chaseace_files(), partial(compiled, keep_source=True))
    plan: dict[str, Any] = {
        "libraries": [pack("libraries", others, compiled), ours],
        "course": pack("course", course, dict),
        "packed": sorted(distributions),
        "distribution": f"{PYODIDE_CDN_URL}/",
    }
    if runtime:
        plan["packed"].append("numpy")
        plan["libraries"].append(pack("numpy", runtime.numpy, compiled))
        plan["interpreter"] = pack("pyodide", runtime.interpreter, with_library_compiled, xz=False)
    plan["bytes"] = sum(map(len, files.values())) + (0 if runtime else _BYTES_FROM_PYODIDE)
    if runtime:
        late = runtime.late_packages(set(plan["packed"]))
        folder = f"{FOLDER}/late-{packs.fingerprint(late)}"
        files |= under(folder, late)
        plan["distribution"] = f"{folder}/"
    return files, plan
