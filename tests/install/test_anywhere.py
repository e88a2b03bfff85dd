"""Install from a built wheel and from a git URL, then use the command outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from tests.browser.server import PATIENCE, private_environment, wait_for_url

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    scraps = {"__pycache__", ".ipynb_checkpoints", "my-work", ".chaseace-lessons.json"}
    return {path.as_posix() for path in found if not scraps & set(path.parts)}


def wheel(source):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("There is no git on PATH.")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    alone = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *command, cwd=source, env=alone)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    """The paths of a new environment, which borrows this one's packages but not its chaseace."""
    source, prefix = tmp_path / "source", tmp_path / "venv"
    for name in ("chaseace", "notebooks", "docs"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    (source / "notebooks" / "my-work").mkdir(exist_ok=True)
    (source / "notebooks" / "my-work" / "private.json").write_text("{}")
    venv.create(prefix, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    run(*PIP, "--python", python, "install", *OFFLINE, "--ignore-installed", request.param(source))
    shutil.rmtree(source, ignore_errors=True)
    return paths


def test_the_command_works_outside_the_checkout(installed, tmp_path):
    chaseace, python = (shutil.which(n, path=installed["scripts"]) for n in ("chaseace", "python"))
    package = Path(installed["purelib"], "chaseace")
    assert str(package) in run(python, "-c", "import chaseace; print(chaseace)", cwd=tmp_path)
    assert files(ROOT / "chaseace") <= files(package)
    assert not list(package.rglob("private.json"))

    run(chaseace, "copy", "all", "--teacher", cwd=tmp_path)
    worksheets = {f"worksheets/{name}" for name in files(ROOT / "docs" / "worksheets")}
    worksheets = {name.replace("worksheets/START", "START") for name in worksheets}
    everything = files(ROOT / "notebooks") | worksheets | {"teacher/real-hands.csv"}
    assert files(tmp_path / "all") == everything
    link = run(python, "-m", "chaseace", "link", "github.com/ms-lee/ace", "1", cwd=tmp_path)
    assert "notebooks%2F01-" in link

    lessons = tmp_path / "chaseace-lessons"
    lessons.mkdir()
    (lessons / "start.ipynb").write_text("my work")
    page = first_page(chaseace, tmp_path)
    assert page["treePath"] == "start.ipynb"
    assert Path(page["serverRoot"]).expanduser() == lessons.resolve()
    assert (lessons / "start.ipynb").read_text() == "my work"
    assert files(lessons) == {n for n in everything - worksheets if "solutions/" not in n}


def first_page(chaseace, home):
    """Start `chaseace`, follow the redirects from its address, and give that page's settings."""
    environment = private_environment(home, "secret")
    environment["JUPYTERLAB_DIR"] = str(Path(sys.prefix, "share", "jupyter", "lab"))
    with (home / "log").open("w") as log:
        command = [chaseace, "--no-browser", "--ip", "127.0.0.1", "--port", "0"]
        process = subprocess.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    direct.addheaders = [("Authorization", "token secret")]
    try:
        url = wait_for_url(process, home)
        with direct.open(url, timeout=PATIENCE) as reply:
            html = reply.read().decode()
        direct.open(f"{url}api/shutdown", data=b"", timeout=PATIENCE).close()
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()
    return json.loads(
        html.split('id="jupyter-config-data"')[1].split(">", 1)[1].split("</script")[0]
    )
