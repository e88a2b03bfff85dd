"""`chaseace link`: print the links that open a teacher's own repository."""

import argparse
import re
import sys
from pathlib import Path
from urllib.parse import quote, urlencode

from chaseace.cli import shipped
from chaseace.cli.addresses import Repository, read_address

BINDER = "https://mybinder.org"
COLAB = "https://colab.research.google.com"
_MAKE_THE_BRANCH = (
    "\nIt pulls the branch `students`, which has no solutions or keys. To make that branch, run "
    "the Students workflow on GitHub, or .github/publish-students in a clone of your fork."
)
_OWN_LESSON = "[1-8][0-9][0-9]-*.ipynb"


def run_link(options: argparse.Namespace) -> None:
    repository = read_address(options.repo_url)
    notebook = _notebook(options.lesson) if options.lesson else _notebook_in(repository)
    if options.hub:
        print(hub_link(options.hub, repository, notebook))
        print(_MAKE_THE_BRANCH, file=sys.stderr)
        return
    repository = repository._replace(ref=options.ref or repository.ref)
    link = binder_link(repository, notebook)
    print(f"{link}\n\n[![Open in Binder]({BINDER}/badge_logo.svg)]({link})")
    if repository.site == "https://github.com":  # Colab opens no other host's notebooks.
        print(f"\nColab: {colab_link(repository, notebook)}")
    if repository.is_a_guess and not options.ref:
        print(
            f"\nIs the branch called {repository.ref}? The address doesn't show where its name "
            "ends. If not, run this again with --ref BRANCH.",
            file=sys.stderr,
        )


def binder_link(repository: Repository, notebook: str) -> str:
    name = {
        "https://github.com": f"gh/{repository.path}",
        "https://gitlab.com": f"gl/{quote(repository.path, safe='')}",
    }.get(repository.site, "git/" + quote(f"{repository.site}/{repository.path}", safe=""))
    page = quote(f"lab/tree/notebooks/{notebook}", safe="")
    return f"{BINDER}/v2/{name}/{quote(repository.ref, safe='')}?urlpath={page}"


def colab_link(repository: Repository, notebook: str) -> str:
    """Colab opens one notebook at a time, so lesson 1 stands in for the start page."""
    notebook = _notebook("1") if notebook == shipped.START else notebook
    ref = "main" if repository.ref == "HEAD" else repository.ref
    return f"{COLAB}/github/{repository.path}/blob/{quote(ref, safe='')}/notebooks/{notebook}"


def hub_link(hub: str, repository: Repository, notebook: str) -> str:
    """nbgitpuller copies all of a branch, so this names the one that has no answers."""
    if not (address := re.fullmatch(r"(https?://[^\s?#@]+?)(/(hub|user)(/.*)?|/)?", hub.strip())):
        raise ValueError(
            "Give --hub the address of your JupyterHub, such as https://hub.school.org"
        )
    page = f"lab/tree/{repository.path.rpartition('/')[2]}/{notebook}"
    pull = {"repo": f"{repository.site}/{repository.path}", "branch": "students", "urlpath": page}
    return f"{address[1]}/hub/user-redirect/git-pull?{urlencode(pull)}"


def _notebook_in(repository: Repository) -> str:
    """The students' copy of the notebook that the address shows, or else the start page."""
    shown = re.fullmatch(r"notebooks/(?:solutions/)?(.+\.ipynb)", repository.file)
    return shown[1] if shown else shipped.START


def _notebook(lesson: str) -> str:
    pages = _pages()
    for short, name in pages.items():
        if lesson.lower().lstrip("0") == short or name in (lesson, f"{lesson}.ipynb"):
            return name
    # The fork may have a lesson of its teacher's that is not on this computer.
    if re.fullmatch(r"[1-8]\d\d(-[a-z0-9]+)+(\.ipynb)?", lesson):
        return f"{lesson.removesuffix('.ipynb')}.ipynb"
    raise ValueError(
        f"There is no lesson {lesson!r}. Choose from {', '.join(pages)}, "
        "or give the whole name of your own, such as 437-dice."
    )


def _pages() -> dict[str, str]:
    """Each page's short name, and its file."""
    own = [*Path().glob(_OWN_LESSON), *Path("notebooks").glob(_OWN_LESSON)]
    paths = [*sorted(shipped.NOTEBOOKS.glob("*.ipynb")), *sorted(own)]
    pages = {re.sub(r"^0*(\d+)-.*", r"\1", path.stem): path.name for path in paths}
    return {"start": shipped.START, "teacher": "teacher/class.ipynb"} | pages
