"""What each family's seeds mean. `python -m tests.practice.pins` pins any new family."""

import hashlib
import json
from pathlib import Path

from chaseace.course.exercises.markup import words
from tests.practice.seeds import FAMILIES, drawn

FOLDER = Path(__file__).parents[1] / "samples" / "families"


def pin(family):
    """One question in full, and a digest of what every seed draws."""
    first = family.question(0)
    return {
        "question": words(first.question),
        "answer": first.model_answer(),
        "draws": hashlib.sha256(json.dumps(drawn(family)).encode()).hexdigest()[:16],
    }


def pinned(lesson):
    path = FOLDER / f"lesson{lesson:02}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def add_missing(families):
    for family in families:
        pins = pinned(family.lesson)
        if family.id not in pins:
            text = json.dumps(pins | {family.id: pin(family)}, indent=1, ensure_ascii=False)
            (FOLDER / f"lesson{family.lesson:02}.json").write_text(text + "\n", encoding="utf-8")
            print(f"Pinned {family.id}, {family.idea}")


if __name__ == "__main__":
    add_missing(FAMILIES)
