"""The words and options that the command takes."""

from argparse import SUPPRESS, ArgumentParser
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from chaseace.cli.shipped import FOLDER

PREVIEW_PORT = 8000
_FOR_A_TEACHER = "also copy the solutions, worksheets and answer keys"
_LISTEN = "one of this computer's addresses (default: all, so that phones can join)"
_RUNTIME = "a copy of Pyodide to put in the site (default: browsers use Pyodide's own)"
_FROM = "copy one of our lessons, by name or place, or one of your own, by its folder"
_NAMES = "your lesson's folder, or the name or place of one of ours"
_INTO = "the class folder. Without it, a checkout's own lessons are rebuilt in place"


def without_subcommands() -> ArgumentParser:
    parser = ArgumentParser(prog="chaseace", add_help=False, allow_abbrev=False)
    parser.add_argument("--dir", type=Path, help=f"the folder (default: ./{FOLDER})")
    # JupyterLab's own names for the folder. Passed on, they would open one with no lessons in it.
    jupyters = ("--notebook-dir", "--ServerApp.root_dir", "--ServerApp.notebook_dir")
    parser.add_argument(*jupyters, dest="dir", type=Path, help=SUPPRESS)
    parser.add_argument("--teacher", action="store_true", help=_FOR_A_TEACHER)
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    return parser


def with_subcommands() -> tuple[ArgumentParser, Collection[str]]:
    """The parser of the whole command, and the names of its subcommands."""
    whole = ArgumentParser(
        prog="chaseace",
        description="Copy the lessons to a folder and open them in JupyterLab. "
        "No file is overwritten unless you ask.",
        epilog="Other options, such as --no-browser or --ip 127.0.0.1, go to JupyterLab.",
        parents=[without_subcommands()],
        allow_abbrev=False,
    )
    whole.add_argument("--version", action="version", version=f"chaseace {version('chaseace')}")
    subcommands = whole.add_subparsers()

    def subcommand(name: str, module: str, summary: str) -> ArgumentParser:
        """Its options go to `run_NAME` in `module`, which is imported only if it is needed."""
        parser = subcommands.add_parser(name, help=summary)
        parser.set_defaults(run=f"chaseace.cli.{module}:run_{name}")
        return parser

    # With a default of SUPPRESS, an option may also be given before the subcommand.
    parser = subcommand("copy", "updating", "only copy the lessons")
    parser.add_argument("dir", type=Path, metavar="DIR")
    parser.add_argument("--teacher", action="store_true", default=SUPPRESS, help=_FOR_A_TEACHER)

    parser = subcommand("update", "updating", "update a folder's lessons, and keep the work")
    parser.add_argument("dir", type=Path, nargs="?", default=SUPPRESS, metavar="DIR")

    parser = subcommand("room", "room", "open a live room, where a class plays together")
    parser.add_argument("--port", type=int, default=8642, help="default: %(default)s")
    parser.add_argument("--listen", default="0.0.0.0", metavar="ADDRESS", help=_LISTEN)
    parser.add_argument("--no-browser", action="store_true", help="don't open the teacher's page")

    parser = subcommand("link", "link", "print your fork's links for Binder, Colab or a hub")
    parser.add_argument("repo_url", metavar="REPO_URL")
    parser.add_argument("lesson", nargs="?", help="start, teacher, a number or a page's name")
    parser.add_argument("--ref", help="a branch, tag or commit (default: the main branch)")
    parser.add_argument("--hub", metavar="HUB_URL", help="print a link for this JupyterHub instead")

    parser = subcommand("site", "site", "build the course as a static web site")
    parser.add_argument("site", type=_full_path, metavar="DIR", help="a new folder, or a site")
    parser.add_argument(
        "--lessons", type=_full_path, metavar="FOLDER", help="a class folder with your own lessons"
    )
    parser.add_argument("--runtime", type=_full_path, metavar="FOLDER", help=_RUNTIME)
    parser.add_argument("--preview", action="store_true", help="then serve it on 127.0.0.1")
    parser.add_argument(
        "--port", type=int, default=SUPPRESS, help=f"for --preview ({PREVIEW_PORT})"
    )

    parser = subcommand("new", "writing", "start a lesson of your own")
    parser.add_argument("name", type=Path, metavar="NAME", help="the folder to make")
    parser.add_argument("--from", dest="original", metavar="LESSON", help=_FROM)
    parser.add_argument("--number", type=int, help="from 101 to 899 (default: any that is free)")

    parser = subcommand("build", "writing", "check a lesson and put it in a class folder")
    parser.add_argument("names", nargs="*", metavar="NAME", help=_NAMES)
    parser.add_argument("--into", type=_full_path, metavar="DIR", help=_INTO)
    parser.add_argument("--no-run", action="store_true", help="keep the notebook's stored outputs")
    return whole, subcommands.choices


def _full_path(text: str) -> Path:
    return Path(text).expanduser().resolve()
