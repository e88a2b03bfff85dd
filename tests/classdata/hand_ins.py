"""Hand-ins and zip files for the tests of the teacher's notebook."""

import io
import zipfile
from itertools import count

import ipywidgets
import openpyxl

from chaseace.course.teacher.files import receive
from chaseace.course.teacher.roster import Roster
from chaseace.course.work.events import Event, encode

clock = count(1)


def answer(text, key="five"):
    return key, "answer", text


def did(*things, lesson=99):
    return [Event(next(clock), lesson, *thing) for thing in things]


def identity():
    return [Event(next(clock), 0, "", "student", f"{next(clock):032x}")]


def saved(name, events, file=None):
    """A file's name and contents. It is version 1 unless the events have an identity."""
    contents = encode([*events, *did(("", "name", name), lesson=0)])
    if not any(event.kind == "student" for event in events):
        contents = contents.replace(b'"version": 2', b'"version": 1')
    return file or f"{next(clock)}.json", contents


def hand_in(name, *things, lesson=99):
    return saved(name, did(*things, lesson=lesson))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return stream.getvalue()


def sheets_of(workbook):
    """The rows of each sheet, from an xlsx file's bytes."""
    return {
        sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(workbook))
    }


def roster_of(*files):
    return Roster(receive(files))


def names(roster):
    return [student.name for student in roster.students]


def student_called(name, records):
    return next(student for student in records.roster.students if student.name == name)


def press(widget, label):
    """Click the button with this label, wherever it is inside `widget`."""
    if isinstance(widget, ipywidgets.Button) and widget.description == label:
        widget.click()
        return True
    return any(press(child, label) for child in getattr(widget, "children", ()))
