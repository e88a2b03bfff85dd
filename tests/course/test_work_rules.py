"""Python and the page keep the same rules for naming, joining and pruning work."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from chaseace.course.work import events, hand_in
from chaseace.course.work.events import Event
from chaseace.files import file_stem
from tests.browser.harness import skip_unless_required
from tests.browser.server import EXTENSIONS
from tests.course.test_saved_work import BAD_FILES, SAMPLES, stored

CASES = json.loads((Path(__file__).parent / "work_cases.json").read_bytes())
MANY = [[n, 1, "a", "answer", str(n)] for n in range(150)]
IN_NODE = """
import { readFileSync } from "node:fs";
import { encode, Events, fileStem, fromRow, salvage, sameName } from "./events.mjs";
const work = (rows) => new Events(rows.map(fromRow));
const rules = {
  same_name: sameName,
  file_stem: fileStem,
  may_join: (here, theirs) => work(here).mayJoin(work(theirs)),
  places: (rows) => work(rows).places,
  read(text) {
    try {
      const { events, fault } = salvage(text);
      return [JSON.parse(encode(events.all)).events, fault];
    } catch (error) {
      return error.message;
    }
  },
};
const cases = JSON.parse(readFileSync(0));
console.log(JSON.stringify(cases.map((given) => rules[process.argv[1]](...given))));
"""


def read(text):
    try:
        found, fault = events.salvage(text.encode())
    except ValueError as error:
        return str(error)
    return [json.loads(events.encode(events.compact(found)))["events"], fault]


def may_join(*sides):
    return events.may_join(*({Event(*row) for row in rows} for rows in sides))


def places(rows):
    return hand_in.in_words({row[1] for row in rows})


def in_python(rule, cases):
    return [rule(*given) for given in cases]


@pytest.fixture
def in_javascript(tmp_path):
    if not (node := shutil.which("node")):
        skip_unless_required("No Node.js to run the page's rules.")
    shutil.copy(EXTENSIONS / "chaseace" / "static" / "events.js", tmp_path / "events.mjs")

    def run(rule, cases):
        command = [node, "--input-type=module", "-e", IN_NODE, rule.__name__]
        sent = json.dumps(cases).encode()
        return json.loads(subprocess.check_output(command, input=sent, cwd=tmp_path))

    return run


@pytest.fixture(params=["python", "javascript"])
def run(request):
    return in_python if request.param == "python" else request.getfixturevalue("in_javascript")


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        (events.same_name, "same names"),
        (file_stem, "file stems"),
        (may_join, "joined with no question"),
        (places, "where it was done"),
    ],
)
def test_names_and_joining(run, rule, name):
    assert run(rule, [case[:-1] for case in CASES[name]]) == [case[-1] for case in CASES[name]]


def test_reading_and_pruning(run):
    cases = [*CASES["read and pruned"], [MANY, MANY[:99] + MANY[-1:], ""]]
    files = [[stored(events=rows).decode()] for rows, _, _ in cases]
    assert run(read, files) == [case[1:] for case in cases]


def test_both_say_the_same_of_every_sample_and_bad_file(in_javascript):
    files = [path.read_bytes() for path in SAMPLES.glob("hand-in-v*.json")]
    files += [contents for contents, _ in BAD_FILES.values()]
    cases = [[contents.decode(errors="replace")] for contents in files]
    assert in_javascript(read, cases) == in_python(read, cases)
