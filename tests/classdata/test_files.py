"""Every file that a teacher gives is read or named."""

import gzip
import zipfile

import pytest

from chaseace import course
from chaseace.course.teacher import files
from chaseace.course.work.events import MOST_BYTES
from tests.classdata.hand_ins import answer, hand_in, names, roster_of, zipped

pytestmark = pytest.mark.usefixtures("example_in_course")

ANN = hand_in("Ann", answer("0.21"))[1]
ZOE = hand_in("Zoë", answer("0.5"))[1]
TEXT = ZOE.decode().replace("\\u00eb", "ë")

READ = {
    "b.json.txt": ZOE,
    "no ending": ZOE,
    "renamed.ipynb": ZOE,
    "renamed.zip": ZOE,
    ".hidden": ZOE,
    "windows.json": ("\n" + TEXT).replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad.json": TEXT.encode("utf-16"),
    "big-endian.json": TEXT.encode("utf-16-be"),
    "pasted.txt": b"Hi Miss, here it is\n```json\n" + ZOE + b"```\nThanks",
    "nested.dat": zipped({"inner.zip": zipped({"folder/": b"", "folder/z.json": ZOE})}),
}


@pytest.mark.parametrize("name", READ)
def test_a_hand_in_is_known_by_its_content(name):
    for given in [(name, READ[name]), ("all.zip", zipped({name: READ[name]}))]:
        roster = roster_of(given)
        assert (names(roster), roster.notes()) == (["Zoë"], [])


def too_deep():
    contents = ZOE
    for _ in range(6):
        contents = zipped({"z": contents})
    return contents


NAMED = {
    "is a notebook": b'{"cells": [], "nbformat": 4}',
    "is a document": zipped({"[Content_Types].xml": b"<x/>", "word/document.xml": b""}),
    "is a document, not": b"{\\rtf1 hello}",
    "is not a chaseace hand-in": b"%PDF-1.7",
    "is damaged, or": ZOE[:-20],
    "is damaged, so": zipped({"z.json": ZOE})[:-30],
    "is empty": b"",
    "is an empty zip": zipped({}),
    "not a zip file": gzip.compress(ZOE),
    "inside 5 others": too_deep(),
    "newer version": ZOE.replace(b'"version": 1', b'"version": 9'),
    "no name and no work": b'{"format": "chaseace-work", "version": 1, "events": []}',
    "Upload marks": b'{"format": "chaseace-marks", "version": 1}',
    "over 8 MB": ZOE + b" " * MOST_BYTES,
}


@pytest.mark.parametrize("words", NAMED)
def test_any_other_file_is_named_and_stops_nothing(words):
    roster = roster_of(("all.zip", zipped({"odd": NAMED[words], "ann.json": ANN})))
    (note,) = roster.notes()
    assert note.startswith("all.zip/odd")
    assert words in note
    assert (names(roster), len(roster.accounts())) == (["Ann"], 2)


def test_a_bad_entry_or_date_is_named_and_the_rest_of_the_hand_in_is_marked():
    odd = b'"events": [[1, 2], [%d, 99, "five", "hint", "1"],' % (2**53 - 1)
    view = course.classroom()
    view.add([("ann.json", ANN.replace(b'"events": [', odd)), ("zoe.json", ZOE)])
    assert view.gradebook()["Lesson 99 score (of 5)"].tolist() == [1, 0]
    assert "ann.json has damaged entries" in view.summary.html
    assert "impossible dates" in view.summary.html


def test_debris_is_listed_without_a_warning():
    debris = {"__MACOSX/._ann.json": b"\0\5\26\7", ".DS_Store": b"\0", "a/Thumbs.db": b"\xd0"}
    roster = roster_of(("all.zip", zipped({"ann.json": ANN, **debris})))
    assert roster.notes() == []
    assert {name for name, _ in roster.accounts()} == {
        f"all.zip/{name}" for name in ["ann.json", *debris]
    }


def test_a_member_with_a_password_is_named():
    contents = bytearray(zipped({"zoe.json": ZOE, "ann.json": ANN}))
    contents[contents.index(b"PK\1\2") + 8] |= 1
    roster = roster_of(("all.zip", bytes(contents)))
    assert names(roster) == ["Ann"]
    assert "all.zip/zoe.json has a password" in roster.notes()[0]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_no_bad_byte_in_a_zip_raises_or_loses_a_student_in_silence(method):
    whole = zipped({"zoe.json": ZOE, "ann.json": ANN}, method)
    for place in range(len(whole)):
        damaged = whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]
        received = files.receive([("all.zip", damaged)])
        read = sum(bool(file.events) for file in received)
        assert read == 2 or any(file.problem for file in received), place


def test_a_folder_is_read_with_all_that_is_in_it(tmp_path):
    folder = tmp_path / "in"
    (folder / "ann").mkdir(parents=True)
    (folder / "ann" / "work.JSON").write_bytes(ANN)
    (folder / "broken.zip").write_bytes(b"PK")
    big = zipped({"video.mp4": bytes(MOST_BYTES), "zoe.json": ZOE}, zipfile.ZIP_STORED)
    (folder / "big.zip").write_bytes(big)
    view = course.classroom(folder)
    assert view.gradebook()["Name"].tolist() == ["Ann", "Zoë"]
    assert "broken.zip is damaged" in view.summary.html
    assert "big.zip/video.mp4 is not a chaseace hand-in" in view.summary.html
    assert "put it in a folder" in roster_of(("big.zip", big[: MOST_BYTES + 1])).notes()[0]
    with pytest.raises(ValueError, match="no folder"):
        view.read_folder(tmp_path / "missing")


@pytest.mark.parametrize(
    "too_much",
    [
        lambda: [("z.json", ZOE)] * (files.MOST_FILES + 1),
        lambda: [("photo.jpg", b"x")] * (files.MOST_NAMES + 1),
        lambda: [("z.zip", zipped({"z.json": b"{" + bytes(MOST_BYTES)}))] * 13,
    ],
)
def test_too_much_is_refused_and_the_class_is_kept(too_much):
    view = course.classroom()
    view.add([("ann.json", ANN)])
    with pytest.raises(ValueError, match="1,000 files"):
        view.add(too_much())
    assert names(view.records.roster) == ["Ann"]
