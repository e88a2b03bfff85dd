"""Work belongs to a student: on a shared computer, in a new folder, and in the browser's copy."""

import re

from playwright.sync_api import expect

from chaseace.course.work.events import Event, decode, encode, ids_in
from tests.browser.harness import Lab
from tests.browser.student import (
    answer,
    cell,
    choose,
    download,
    file_of,
    fill,
    give_name,
    more,
    name_box,
    open_in_new_folder,
    press,
    question,
    sign_in,
    sources,
    texts_in,
    upload,
)

CODE = 'open("ran", "w").close()\nc, n = sp.symbols("c n")\nlesson.check("high", 55 - 4 * c)'
IN_THE_BROWSER = """() => new Promise((done) => {
    indexedDB.open("chaseace").onsuccess = ({ target }) => {
        const all = target.result.transaction("events").objectStore("events").getAll();
        all.onsuccess = () => done(JSON.stringify([all.result, localStorage, sessionStorage]));
    };
})"""
KEEP_AS_RELEASE_2_DID = """(rows) => new Promise((done) => {
    const opening = indexedDB.open("chaseace", 1), keyPath = ["id", "place", "slot"];
    opening.onupgradeneeded = () => opening.result.createObjectStore("events", { keyPath });
    opening.onsuccess = () => {
        const table = opening.result.transaction("events", "readwrite").objectStore("events");
        for (const row of rows) table.put({ id: "a", place: "/user/old-hand/", slot: row[3], row });
        table.transaction.oncomplete = done;
    };
})"""


def ids(hand_in):
    return ids_in(decode(hand_in.read_bytes()))


def test_two_students_called_sam_on_a_shared_computer(server, browser, tmp_path):
    earlier = [Event(1, 0, "", "name", "Sam"), Event(2, 2, "yours-high", "code", "high = 'old'")]
    (server.folder / "my-work").mkdir()
    (server.folder / "my-work" / "old.json").write_bytes(encode(earlier))
    lab = Lab(server, browser, own_device=False).open(file_of(2))
    given = sources(lab)
    assert "high = 'old'" not in given
    choose(lab, "Others use it too")
    lab.page.keyboard.press("Escape")
    sign_in(lab, "Sam", "otter", "I'm new here")
    choose(lab, "Yes, it's mine")
    answer(lab.start(), 2, "guess", "1/5", "Locked in")
    first = download(lab, tmp_path).rename(tmp_path / "first.json")
    assert texts_in(first, "code") == ["high = 'old'"]
    with lab.page.expect_event("load"):  # A page that Back revives is loaded afresh.
        lab.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(cell(lab, "high = 'old'")).to_have_count(1)

    # The next student opens the lesson afresh, and knows only the name.
    lab.page.close()
    lab.page = lab.context.new_page()
    dialog = lab.open(file_of(2)).page.get_by_role("dialog")
    sign_in(lab, "Sam", "guess", "Open my work")
    expect(dialog).to_contain_text("No work here has that name and word")
    assert (sources(lab), lab.axe("dialog")) == (given, [])
    sign_in(lab, "Sam", "badger", "I'm new here")
    answer(lab.until("new").start(), 2, "guess", "1/3", "Locked in")
    upload(lab, first)
    choose(lab, "Cancel")
    second = download(lab, tmp_path)
    assert (texts_in(second, "prediction"), ids(second) & ids(first)) == (["1/3"], set())
    assert not re.search("Sam|otter|badger", lab.page.evaluate(IN_THE_BROWSER), re.IGNORECASE)

    more(lab, "Remove my work")
    choose(lab, "Just remove")
    sign_in(lab, "SAM", "otter", "Open my work")
    expect(question(lab.start("Carry on"), 2, "guess").get_by_role("textbox")).to_have_value("1/5")
    saved = "".join(path.read_text() for path in lab.folder.glob("my-work/**/*.json"))
    assert "1/3" not in saved + lab.page.evaluate(IN_THE_BROWSER)
    press(lab.header, "Sign out")
    choose(lab, "Just sign out")
    expect(dialog).to_contain_text("Who is working?")
    assert sources(lab) == given
    lab.context.close()
    server.reset()
    assert lab.problems == []


def test_a_name_is_kept_as_typed_and_a_second_student_is_kept_apart(new_tab, tmp_path):
    lab = new_tab.open("start.ipynb")
    rows = [[1, 0, "", "name", "Old Hand"], [2, 3, "why", "writing", "From a Binder"]]
    lab.page.evaluate(KEEP_AS_RELEASE_2_DID, rows)
    name_box(lab.open(file_of(2))).fill("Ann")
    expect(name_box(lab.reload(save=False))).to_have_value("Ann")
    expect(lab.header).to_contain_text("Restore my work (lesson 5)")
    assert not re.search("Old Hand|old-hand", lab.page.evaluate(IN_THE_BROWSER))

    fill(lab, "high = ...", "high = 'by Ann'")
    before = download(lab, tmp_path)
    give_name(lab, "Ann Lee")
    choose(lab, "correct my name")
    anns = download(lab, tmp_path)
    assert (anns.name, ids(anns)) == ("chaseace-Ann-Lee.json", ids(before))
    give_name(lab, "Bo")
    choose(lab, "someone else")
    choose(lab, "Just sign out")
    sign_in(lab, "Bo", "otter", "I'm new here")
    expect(name_box(lab)).to_have_value("Bo")
    assert "high = 'by Ann'" not in sources(lab)


def test_code_comes_back_from_a_hand_in_or_the_browser_and_waits_for_run(lab, tmp_path):
    open_in_new_folder(lab, 2, "monday")
    give_name(lab, "<b>Zoë</b>")
    fill(lab, "high = ...", CODE)
    hand_in = download(lab, tmp_path)

    open_in_new_folder(lab, 2, "tuesday")
    expect(lab.header).to_contain_text("Restore my work (lesson 2)")
    assert CODE not in sources(lab)
    press(lab.header, "Restore")
    expect(cell(lab, "55 - 4")).to_have_count(1)
    expect(name_box(lab)).to_have_value("")

    open_in_new_folder(lab, 2, "wednesday")
    press(lab.header, "No, thanks")
    (tmp_path / "video.json").write_bytes(bytes(12_000_000))
    upload(lab.start(), tmp_path / "video.json", hand_in)
    expect(lab.header).to_contain_text("video.json is over 8 MB")
    expect(lab.header).to_contain_text("Your code is back")
    expect(name_box(lab)).to_have_value("<b>Zoë</b>")
    assert CODE in sources(lab.start("Carry on"))
    assert (list(lab.folder.rglob("ran")), texts_in(download(lab, tmp_path), "answer")) == ([], [])
    press(cell(lab, "55 - 4"), "Run")
    expect(question(lab, 2, "high")).to_contain_text("✓ Right")
    assert list(lab.folder.rglob("ran")) == [lab.folder / "wednesday" / "ran"]
