"""The browser edition may have no pandas."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, sys
sys.modules["pandas"] = None
for cell in json.load(open("notebooks/teacher/class.ipynb", encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]))

from chaseace.course import catalogue
from chaseace.course.classdata.my_code import code_and_words
from chaseace.course.work.events import decode

work = open("tests/samples/hand-in-v1.json", "rb").read().replace(b", 99, ", b", 2, ")
work = work.replace(b'"guess"', b'"%s"' % next(iter(catalogue.load(2).exercises)).encode())
classroom.add([("zoe.json", work)])
classroom.pool_hands()
classroom.download()
classroom.marking().feedback()
guesses = classroom.guesses()
guesses.chat.text.value = code_and_words(catalogue.load(2), decode(work))[0]
guesses.refresh()
box = classroom.pool()
box.add([("real.csv", b"seat,card,lost\\n1,A,yes\\n2,5,no")])
pooled = classroom.pooled.children[1].figure
print(pooled.data[0].x, guesses.chart.figure.data[0].x, box.pooled.hands)
"""


def test_the_teachers_notebook_needs_no_pandas():
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.strip().endswith("(0.5,) (0.2,) 2"), run.stderr
