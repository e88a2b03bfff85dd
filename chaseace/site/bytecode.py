"""Compiles Python ahead of time, which spares each student's browser most of its start-up.

Bytecode belongs to one version of Python, so this needs the browser's: installed here, or
Pyodide itself under Node.js.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION as VERSION

from chaseace.site.packs import Files, unzipped, without, zipped

# These are text because they run in another Python, and in Node.js.
_COMPILE = """
import marshal, os, warnings, zipfile
from importlib.util import MAGIC_NUMBER

warnings.simplefilter("ignore")
folder, optimize = os.environ["FOLDER"], int(os.environ["OPTIMIZE"])
# These flags tell Python not to check the bytecode against its source.
header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile(f"{folder}/in") as sources, zipfile.ZipFile(f"{folder}/out", "w") as out:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
        out.writestr(name, header + marshal.dumps(code))
"""
_IN_PYODIDE = """
import { pathToFileURL } from "node:url";
const [runtime, script] = process.argv.slice(1);
const { FOLDER, OPTIMIZE, PYTHONNODEBUGRANGES } = process.env;
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const env = { FOLDER: "/sources", OPTIMIZE, PYTHONNODEBUGRANGES };
const pyodide = await loadPyodide({ indexURL: runtime, env });
pyodide.mountNodeFS(env.FOLDER, FOLDER);
pyodide.runPython(script);
"""


def find_compiler(runtime: Path | None) -> list[str] | None:
    """A command that compiles the sources in $FOLDER, or None if there is no way to."""
    is_right = f"import sys; sys.exit(not sys.version.startswith('{VERSION}.'))"
    for python in ([sys.executable], [f"python{VERSION}"], ["py", f"-{VERSION}"]):
        if shutil.which(python[0]) and _run([*python, "-c", is_right]).returncode == 0:
            return [*python, "-P", "-c", _COMPILE]
    if runtime and (node := shutil.which("node")):
        return [node, "--input-type=module", "-e", _IN_PYODIDE, str(runtime), _COMPILE]
    return None


def compiled(files: Files, compiler: list[str] | None, keep_source: bool = False) -> Files:
    """`files`, with bytecode in place of each module's source, or beside it.

    Without the source it also drops docstrings, which are a quarter of the download.
    """
    if compiler is None:
        return files
    sources = {name: contents for name, contents in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").write_bytes(zipped(sources))
        optimize = "0" if keep_source else "2"
        # Debug ranges only place the ^^^ under a line in a traceback.
        done = _run(compiler, FOLDER=folder, OPTIMIZE=optimize, PYTHONNODEBUGRANGES="1")
        if done.returncode:
            raise ValueError(f"{compiler[0]} could not compile the site:\n{done.stderr[-1500:]}")
        bytecode = unzipped(Path(folder, "out").read_bytes())
    if keep_source:
        return files | {_in_cache(name): contents for name, contents in bytecode.items()}
    return without(files, ("*.py",)) | {f"{name}c": contents for name, contents in bytecode.items()}


def _in_cache(name: str) -> str:
    folder, _, module = name.removesuffix(".py").rpartition("/")
    return f"{folder}/__pycache__/{module}.cpython-{VERSION.replace('.', '')}.pyc"


def _run(command: list[str], **variables: str) -> subprocess.CompletedProcess[str]:
    env = os.environ | variables
    return subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
