"""What binder/postBuild leaves behind, run here without Docker."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PANEL
from tests.browser.server import NOTEBOOKS, private_environment


@pytest.mark.skipif(os.name == "nt", reason="Binder's set-up is a bash script.")
@pytest.mark.parametrize(
    "page", [pytest.param("lab", marks=pytest.mark.slow), "lab/tree/notebooks/start.ipynb"]
)
def test_binder_opens_on_a_clean_start_page_with_no_solutions(new_tab, page):
    lab = new_tab
    shutil.rmtree(lab.server.home / "settings")  # They would turn the news off themselves.
    for name in ("binder", "notebooks", "docs", "chaseace/cli", "chaseace/lessons"):
        shutil.copytree(NOTEBOOKS.parent / name, lab.folder / name)
    assert (lab.folder / "notebooks" / "solutions").is_dir()
    environment = private_environment(lab.server.home, lab.server.token)
    subprocess.run(["bash", "binder/postBuild"], cwd=lab.folder, env=environment, check=True)

    lab.page.goto(f"{lab.server.url}{page}?token={lab.server.token}")
    lab.until("new")
    lab.page.wait_for_function(f"{PANEL}.sessionContext.isReady")
    expect(lab.page.get_by_role("heading", name="Chase the Ace")).to_be_visible()
    expect(lab.page.locator(".jp-DirListing-content")).to_be_hidden()
    expect(lab.page.get_by_text("Jupyter news")).to_have_count(0)
    assert not (lab.folder / "notebooks" / "solutions").exists()
    for answers in ("*-key.html", "*-plan.html", "plan.md"):
        assert not list(lab.folder.rglob(answers))
