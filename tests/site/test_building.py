"""What `chaseace site` publishes, and what it refuses. None of this needs a browser or Pyodide."""

import io
import json
import shutil
import tarfile
import threading
import urllib.request
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from chaseace import cli
from chaseace.cli import shipped
from chaseace.site import bytecode, libraries, publishing
from chaseace.site.packs import read_folder, write_folder, zipped
from chaseace.site.preview import PreviewServer
from chaseace.site.runtime import INTERPRETER, LOCK, Runtime

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON = "01-one-hand-in-five.ipynb"


def test_a_site_has_every_page_and_no_answers_or_work(tmp_path, monkeypatch, capsys):
    pages = [*shipped.NOTEBOOKS.glob("*.ipynb"), shipped.NOTEBOOKS / "teacher" / "class.ipynb"]
    expected = {f"files/{page.relative_to(shipped.NOTEBOOKS).as_posix()}" for page in pages}
    notebooks = shutil.copytree(shipped.NOTEBOOKS, tmp_path / "notebooks")
    strays = ("my-work/a.json", "teacher/my-class/a.json", "Ann.json", "gradebook.xlsx")
    write_folder(
        notebooks, dict.fromkeys([*strays, "worksheets/437-a-key.html"], b"NOT FOR THE SITE")
    )
    shutil.copy(notebooks / "solutions" / LESSON, notebooks / "answers.ipynb")
    lesson = json.loads((notebooks / LESSON).read_bytes())
    blank = next(c for c in lesson["cells"] if c["metadata"]["chaseace"]["role"] == "yours")
    blank["source"] = "deals = 'NOT FOR THE SITE'"
    (notebooks / LESSON).write_text(json.dumps(lesson))
    monkeypatch.setattr(shipped, "NOTEBOOKS", notebooks)
    monkeypatch.setattr(bytecode, "find_compiler", lambda runtime: None)
    monkeypatch.setattr(libraries, "NEEDED", ())  # Slow to pack, and not looked at here.

    assert cli.main(["site", str(tmp_path / "site")]) == 0
    assert "no Python 3.14 here" in capsys.readouterr().out
    files = read_folder(tmp_path / "site")
    for name in [name for name in files if name.startswith(("python/", "offline/pages"))]:
        with tarfile.open(fileobj=io.BytesIO(files[name])) as pack:
            files |= {f"{name}/{entry.name}": pack.extractfile(entry).read() for entry in pack}
    assert {n for n in files if n.startswith("files/") and n.endswith(".ipynb")} == expected
    assert any(name.endswith("chaseace/lessons/counting/exercises.py") for name in files)
    answers = ("-key.html", "-plan.html", "plan.md", "teaching.md")
    assert [n for n in files if n.endswith(answers) or "solutions/" in n] == []
    ours = {n: files[n] for n in files if not n.startswith(("build/", "extensions/"))}
    assert [name for name in ours if b"NOT FOR THE SITE" in ours[name]] == []


@pytest.mark.parametrize(
    "mine", [{"notes.txt": b"a"}, {"index.html": b"a"}, {publishing.RECORD: b"{}", "a/b": b"c"}]
)
def test_a_folder_that_is_not_a_site_is_left_alone(mine, tmp_path, capsys):
    write_folder(tmp_path, mine)
    assert cli.main(["site", str(tmp_path)]) == 1
    assert "Nothing was changed" in capsys.readouterr().err
    assert read_folder(tmp_path) == mine


def test_publishing_again_removes_only_what_was_published(tmp_path):
    site = tmp_path / "site"
    write_folder(site, {".git/HEAD": b"a"})
    publishing.publish(site, {"index.html": b"1", "old/a.js": b"1", "both/a.js": b"1"})
    write_folder(site, {"CNAME": b"mine", "both/mine.pdf": b"mine"})
    publishing.publish(site, {"index.html": b"2"})
    assert read_folder(site).keys() == {"index.html", "CNAME", "both/mine.pdf", publishing.RECORD}
    assert (site / ".git" / "HEAD").exists()
    assert not (site / "old").exists()

    with pytest.raises(ValueError, match="would overwrite your"):
        publishing.publish(site, {"index.html": b"3", "CNAME": b"ours"})
    assert [(site / name).read_bytes() for name in ("index.html", "CNAME")] == [b"2", b"mine"]


def test_a_record_is_read_but_never_followed_out_of_its_folder(tmp_path):
    record = json.loads((SAMPLES / "site-v1.json").read_bytes())
    record["files"].append("../mine.txt")
    site = {f"site/{publishing.RECORD}": json.dumps(record).encode(), "site/index.html": b"old"}
    write_folder(tmp_path, site | {"mine.txt": b"mine"})
    publishing.publish(tmp_path / "site", {})
    assert read_folder(tmp_path).keys() == {"mine.txt", f"site/{publishing.RECORD}"}


@pytest.fixture
def pyodide(tmp_path):
    """The shape of a runtime, with nothing that runs."""
    needs = {"pandas": ["numpy", "python_dateutil"], "python-dateutil": [], "scipy": []}
    packages = {name: {"depends": depends} for name, depends in needs.items()}
    files = dict.fromkeys(INTERPRETER, f'"{PYODIDE_VERSION}"'.encode())
    files[LOCK] = json.dumps({"info": {"abi_version": "9_0"}, "packages": packages}).encode()
    files["numpy-2-cp3-cp3-pyemscripten_9_0_wasm32.whl"] = zipped({})
    write_folder(tmp_path / "pyodide", files)
    return tmp_path / "pyodide"


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("pyodide.asm.wasm", None, "it has no pyodide.asm.wasm"),
        ("pyodide.mjs", b'"0.29.0"', f"is not Pyodide {PYODIDE_VERSION}"),
        (LOCK, b"[", "is damaged"),
        ("numpy-2-cp3-cp3-pyemscripten_9_0_wasm32.whl", None, "no wheel of numpy"),
        ("numpy-2-cp3-cp3-pyemscripten_9_0_wasm32.whl", b"half", "is damaged"),
    ],
)
def test_a_runtime_that_would_not_work_is_refused(pyodide, name, contents, message, capsys):
    (pyodide / name).write_bytes(contents) if contents else (pyodide / name).unlink()
    assert cli.main(["site", str(pyodide.parent / "site"), "--runtime", str(pyodide)]) == 1
    assert message in capsys.readouterr().err
    assert not (pyodide.parent / "site").exists()


def test_pandas_is_taken_from_a_runtime_that_has_it_with_just_what_it_needs(pyodide):
    wanted = ["pandas-3-cp3-cp3-pyemscripten_9_0_wasm32.whl", "python_dateutil-2-py3-none-any.whl"]
    write_folder(pyodide, dict.fromkeys([*wanted, "scipy-1-py3-none-any.whl"], zipped({})))
    late = Runtime(pyodide).late_packages(packed={"numpy"})
    assert late.keys() == {*wanted, LOCK}
    pandas = json.loads(late[LOCK])["packages"]["pandas"]
    assert (pandas["file_name"], pandas["depends"]) == (wanted[0], ["python-dateutil"])


@pytest.mark.parametrize(
    ("words", "message"),
    [("--teacher site out", "never has the solutions"), ("site out --lessons .", "no lessons of")],
)
def test_options_that_make_no_sense_are_refused(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(words.split()) == 1
    assert message in capsys.readouterr().err


def test_the_preview_is_for_this_computer_alone(tmp_path):
    (tmp_path / "index.html").write_text("hello")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with PreviewServer(tmp_path, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert server.socket.getsockname()[0] == "127.0.0.1"
        assert direct.open(server.url).read() == b"hello"
        with pytest.raises(ValueError, match="is not free"):
            PreviewServer(tmp_path, server.server_address[1])
        server.shutdown()
