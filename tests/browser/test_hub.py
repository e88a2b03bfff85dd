"""A teacher and a student on a real JupyterHub. .ci/hub installs one, and runs this."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from chaseace import cli
from tests.browser.harness import Lab
from tests.browser.server import PATIENCE, free_port
from tests.browser.student import file_of, give_name, press, question

pytestmark = pytest.mark.hub

ROOT = Path(__file__).parents[2]
FORK = "https://github.com/ms-lee/chaseace"
CONFIG = """
c.JupyterHub.bind_url = "{url}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[0]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[1]}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/{{username}}"
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True", "--LabApp.news_url="]
c.Spawner.http_timeout = c.Spawner.start_timeout = 120

def turn_the_room_off(spawner):
    if spawner.user.name == "ann":
        off = "--ServerApp.jpserver_extensions=chaseace.room.serving.extension=False"
        spawner.args = [*spawner.args, off]

c.Spawner.pre_spawn_hook = turn_the_room_off
"""


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def publish(folder):
    """A fork with the students' branch, which git finds in place of GitHub's."""
    fork, clone = folder / "fork.git", folder / "clone"
    run("git", "init", "-q", "--bare", fork, cwd=folder)
    run("git", "init", "-q", clone, cwd=folder)
    shutil.copytree(ROOT / ".github", clone / ".github")
    for setting in [("remote.origin.url", fork), ("user.name", "T"), ("user.email", "t@a.test")]:
        run("git", "config", *setting, cwd=clone)
    for _ in range(2):
        run(clone / ".github" / "publish-students", cwd=clone)
    (folder / "ann").mkdir()
    (folder / "ann" / ".gitconfig").write_text(f'[url "file://{fork}"]\ninsteadOf = {FORK}\n')


@contextmanager
def a_hub(folder):
    port = free_port()
    url, ports = f"http://127.0.0.1:{port}/", [free_port(), free_port()]
    (folder / "jupyterhub_config.py").write_text(CONFIG.format(url=url, ports=ports, folder=folder))
    with subprocess.Popen([sys.executable, "-m", "jupyterhub"], cwd=folder) as hub:
        try:
            deadline = time.monotonic() + PATIENCE
            while time.monotonic() < deadline and hub.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", ports[0])):
                        break
                time.sleep(0.2)
            yield url
        finally:
            hub.terminate()


def sign_in(browser, url, user, link):
    lab = Lab(SimpleNamespace(url=url, folder=Path("/")), browser)
    lab.page.goto(link)
    lab.page.get_by_label("Username").fill(user)
    lab.page.get_by_label("Password").fill("any")
    lab.page.keyboard.press("Enter")
    lab.page.wait_for_url(f"{url}user/{user}/lab**")
    return lab


def test_a_class_on_a_hub(browser, tmp_path, capsys):
    publish(tmp_path)
    cli.main(["copy", str(tmp_path / "lee"), "--teacher"])
    with a_hub(tmp_path) as url:
        capsys.readouterr()
        cli.main(["link", FORK, "2", "--hub", url])
        link = capsys.readouterr().out.strip()
        notebook = f"{url}hub/user-redirect/lab/tree/teacher/class.ipynb"
        lee = sign_in(browser, url, "lee", notebook).until("new").start()
        with lee.context.expect_page() as opened:
            press(lee.cell("live-room"), "Open a room")
        teacher = opened.value
        expect(teacher.locator("#link")).to_contain_text(f"{url}user/lee/room/?code=")

        ann = sign_in(browser, url, "ann", link).until("new").start()
        pulled = {path.name for path in (tmp_path / "ann" / "chaseace").rglob("*")}
        assert file_of(2) in pulled
        assert not {"solutions", "worksheets", "teacher"} & pulled
        give_name(ann, "Ann Lee")
        ann.page.get_by_text("Your class’s room").click()
        ann.page.get_by_label("The room’s link").fill(teacher.locator("#link").inner_text())
        ann.page.keyboard.press("Enter")
        first = question(ann, 2, "first")
        first.get_by_role("textbox").fill("36/52")
        press(first, "Check")
        expect(teacher.locator("#mistakes")).to_contain_text("Forgot your own card")
        assert ann.errors() == []
        with teacher.expect_download() as download:
            teacher.get_by_role("link", name="Hands, as CSV").click()
        assert Path(download.value.path()).read_text().startswith("hand,seat,card")
        press(lee.cell("live-room"), "Add the room’s hand-ins")
        expect(lee.page.get_by_text("They are under Hand-ins")).to_be_visible()

        phone = browser.new_page()
        phone.goto(teacher.locator("#link").inner_text())
        expect(phone.get_by_text("You’re in")).to_be_visible()
        other_tab = ann.context.new_page()
        assert other_tab.goto(f"{url}user/lee/room/teacher").status == 403
        assert other_tab.goto(f"{url}user/ann/chaseace/open-room").status == 404
        assert lee.context.new_page().goto(f"{url}user/lee/chaseace/open-room").status == 405
        for context in (lee.context, ann.context, phone.context):
            context.close()
