"""Publishing again, own lessons, the teacher's notebook, and Pyodide's own distribution."""

import hashlib
import json
import re
import shutil
import zipfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect

from chaseace import cli
from chaseace.cli import shipped
from chaseace.site import packs
from tests.browser.site.test_a_student import LESSON_1, answer, press, type_code
from tests.browser.test_teacher_page import WOULD_ASK, work
from tests.classdata.hand_ins import saved, sheets_of
from tests.site.runtime import runtime

SAVE_A_COPY = """async path => {
    const { contents } = jupyterapp.serviceManager;
    await contents.save(path, await contents.get(path, { content: true }));
}"""


def test_a_newer_site_brings_new_lessons_and_keeps_the_work(
    visiting, own_site, tmp_path, monkeypatch
):
    visit = visiting(own_site).open(LESSON_1)
    visit.header.get_by_label("Your name").fill("Ann")
    type_code(visit, visit.cell("yours-small"), "deals = 30  # last week's")
    visit.page.evaluate(SAVE_A_COPY, LESSON_1)
    visit.come_back()

    notebooks = shutil.copytree(shipped.NOTEBOOKS, tmp_path / "notebooks")
    lesson = (notebooks / LESSON_1).read_text(encoding="utf-8")
    (notebooks / LESSON_1).write_text(lesson.replace("Five friends", "Five pals"), encoding="utf-8")
    monkeypatch.setattr(shipped, "NOTEBOOKS", notebooks)
    mine, class_folder = str(tmp_path / "dice"), tmp_path / "class"
    assert cli.main(["new", mine]) == 0
    assert cli.main(["build", mine, f"--into={class_folder}", "--no-run"]) == 0
    options = [f"--runtime={runtime()}", f"--lessons={class_folder}"]
    assert cli.main(["site", str(own_site.folder), *options]) == 0

    visit.open(LESSON_1)
    expect(visit.page.get_by_role("paragraph").filter(has_text="Five pals")).to_be_visible()
    expect(visit.header.get_by_label("Your name")).to_have_value("Ann")
    expect(visit.cell("yours-small")).to_contain_text("# last week's")
    (own,) = class_folder.glob("*-dice.ipynb")
    edition = json.loads((own_site.folder / "edition.json").read_bytes())
    start = own_site.folder / "text" / f"{edition['editions']['start.ipynb']}.html"
    assert own.name in start.read_text(encoding="utf-8")
    visit.open(own.name).start()
    expect(visit.outputs.get_by_role("group", name=f"Exercise {own.name[:3]}.1")).to_have_count(1)
    assert visit.errors() == []
    kept = [name.rpartition("/")[2] for name in visit.page.evaluate("caches.keys()")]
    published = [path.name for path in own_site.folder.glob("*/*.pack")]
    assert sorted(name for name in kept if name.endswith(".pack")) == sorted(published)

    # Once the site is taken down, the copy no longer hides what is at its address.
    (own_site.folder / "edition.json").unlink()
    visit.expected += ["404", "page error"]
    expect(visit.go(LESSON_1).page.locator("body")).to_contain_text("could not be loaded")
    assert visit.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


ALL_THAT_IS_STORED = """async () => {
    const result = request => new Promise(done => (request.onsuccess = () => done(request.result)));
    const readable = (_, part) => (part?.buffer ? new TextDecoder().decode(part) : part);
    const stored = [{ ...localStorage }];
    for (const { name } of await indexedDB.databases()) {
        const database = await result(indexedDB.open(name));
        for (const table of database.objectStoreNames)
            stored.push(await result(database.transaction(table).objectStore(table).getAll()));
    }
    return JSON.stringify(stored, readable);
}"""


def test_a_class_is_kept_only_on_the_teachers_own_computer_until_it_is_removed(visiting, site):
    def hand_in_and_mark(name, mark):
        file = {"name": "a", "mimeType": "text/plain", "buffer": saved(name, work("1%", "So"))[1]}
        visit.cell("classroom").locator("input[type=file]").first.set_input_files(file)
        expect(visit.cell("classroom")).to_contain_text(name)
        visit.cell("marking").get_by_label("Mark", exact=True).fill(mark)
        visit.page.keyboard.press("Enter")
        expect(visit.cell("marking")).to_contain_text("Recorded")

    def stored():
        visit.page.wait_for_timeout(1000)  # The kernel's folder is copied a moment later.
        return visit.page.evaluate(ALL_THAT_IS_STORED)

    visit = visiting(site).open("teacher/class.ipynb").start()
    press(visit.cell("live-room"), "Open a room")
    expect(visit.cell("live-room")).to_contain_text("be opened here")
    hand_in_and_mark("Annabel", "1.5")
    assert "Annabel" not in stored()
    assert visit.page.evaluate(WOULD_ASK)

    first_tab, visit.page = visit.page, visit.context.new_page()
    visit.open("teacher/class.ipynb").start()
    hand_in_and_mark("Boris", "2.5")
    press(visit.cell("imports"), "This is my own computer")
    expect(visit.cell("imports")).to_contain_text("This browser keeps your class")
    visit.page = first_tab
    expect(visit.cell("imports")).to_contain_text("This browser keeps your class")
    assert not visit.page.evaluate(WOULD_ASK)

    visit.come_back().open("teacher/class.ipynb").start()
    expect(visit.cell("classroom")).to_contain_text("2 students")
    with visit.page.expect_download() as saving:
        press(visit.cell("classroom"), "Download gradebook")
    _, (_, annabel, boris) = sheets_of(saving.value.path().read_bytes()).values()
    assert (1.5 in annabel, 2.5 in boris) == (True, True)
    assert "Annabel" in stored()
    press(visit.cell("imports"), "Remove my class")
    press(visit.cell("imports"), "Yes, remove every name and mark")
    expect(visit.cell("classroom")).to_contain_text("No hand-ins yet")
    assert not re.search("Annabel|Boris", stored())


def test_by_default_pyodide_comes_from_its_makers_and_pandas_only_when_asked_for(
    visiting, own_site, tmp_path, monkeypatch
):
    """Their host is out of reach, so this plays it, with a pandas that knows only DataFrame."""
    monkeypatch.setattr(packs, "XZ_PRESET", 0)
    mirror = mirror_of_pyodide(tmp_path / "mirror")
    assert cli.main(["site", str(own_site.folder)]) == 0
    visit, asked = visiting(own_site, private=True), []
    visit.expected.append(f"outside request: {PYODIDE_CDN_URL}/")

    def serve(route):
        asked.append(route.request.url.rpartition("/")[2])
        route.fulfill(path=mirror / asked[-1], headers={"Access-Control-Allow-Origin": "*"})

    visit.context.route(f"{PYODIDE_CDN_URL}/*", serve)
    visit.open(LESSON_1).start()
    answer(visit.cell("plumbing-ask-deals"), "30")
    assert [name.partition("-")[0] for name in asked if name.endswith(".whl")] == ["numpy"]

    cell = visit.cell("yours-i-lose")
    type_code(visit, cell, "__import__('pan' + 'das').DataFrame()")
    press(cell, "Run")
    expect(cell).to_contain_text("a stand-in, with pytz")
    kept = {name.rpartition("/")[2] for name in visit.page.evaluate("caches.keys()")}
    assert kept >= set(asked)


def mirror_of_pyodide(folder: Path):
    shutil.copytree(runtime(), folder)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    sources = {"pandas": "import pytz\nDataFrame = lambda: f'a stand-in, with {pytz.__name__}'"}
    for name in ("pandas", "pytz", "python-dateutil", "six"):
        with zipfile.ZipFile(folder / lock["packages"][name]["file_name"], "w") as wheel:
            wheel.writestr(f"{name}/__init__.py", sources.get(name, ""))
    numpy = next(folder.glob("numpy-*.whl"))
    digest = hashlib.sha256(numpy.read_bytes()).hexdigest()
    lock["packages"]["numpy"] |= {"file_name": numpy.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder
