"""Check what repo2docker printed, since it exits 0 even when it has ignored binder/."""

import re
import sys
from pathlib import Path


def missing_step(dockerfile: str, python: str) -> str | None:
    """The first step that is absent or out of order."""
    steps = {
        f"installs Python {python}": rf"^COPY .*environment-2epy-2d{python.replace('.', '-2e')}-",
        "copies the repository": r"^COPY .* src/ \$\{REPO_DIR\}/?$",
        "installs the requirements": r'^RUN .*pip install .*-r "binder/requirements\.txt"$',
        "runs postBuild": r"^RUN \./binder/postBuild$",
    }
    for name, pattern in steps.items():
        found = re.search(pattern, dockerfile, re.MULTILINE)
        if not found:
            return name
        dockerfile = dockerfile[found.end() :]
    return None


if __name__ == "__main__":
    path, python = sys.argv[1:]
    if step := missing_step(Path(path).read_text(encoding="utf-8"), python):
        sys.exit(f"Binder's Dockerfile never {step}, or does so too early.")
    print("Binder's Dockerfile has every step, in order.")
