"""What binder/postBuild leaves behind, run here without Docker."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.server import NOTEBOOKS, private_environment


@pytest.mark.skipif(os.name == "nt", reason="Binder's set-up is a bash script.")
def test_binder_opens_on_the_start_page_with_no_solutions_in_sight(lab):
    for name in ("binder", "notebooks", "docs"):
        shutil.copytree(NOTEBOOKS.parent / name, lab.folder / name)
    assert (lab.folder / "notebooks" / "solutions").is_dir()
    environment = private_environment(lab.server.home, lab.server.token)
    subprocess.run(["bash", "binder/postBuild"], cwd=lab.folder, env=environment, check=True)

    lab.page.goto(f"{lab.server.url}lab?token={lab.server.token}")
    expect(lab.page.locator("#jp-main-dock-panel .lm-mod-current")).to_have_text("start.ipynb")
    expect(lab.page.locator(".jp-BreadCrumbs")).to_contain_text("notebooks")
    files = lab.page.locator(".jp-DirListing-content")
    expect(files).to_contain_text("start.ipynb")
    expect(files).not_to_contain_text("solutions")
    assert not list((lab.folder / "docs").rglob("*-key.html"))
