"""`chaseace` with no subcommand: copy the lessons, and open them in JupyterLab."""

import argparse
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from chaseace.cli import shipped, updating


def run(options: argparse.Namespace, for_jupyter: Sequence[str]) -> int:
    updating.run_copy(options)
    port = [] if options.port is None else [f"--port={options.port}"]
    return open_lessons(shipped.chosen_folder(options.dir), [*for_jupyter, *port])


def open_lessons(folder: Path, for_jupyter: Sequence[str]) -> int:
    command = jupyter_command(folder, for_jupyter)
    if sys.platform == "win32":  # It has no true exec, so wait here and leave Ctrl+C to Jupyter.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    os.execv(sys.executable, command)


def jupyter_command(folder: Path, for_jupyter: Sequence[str]) -> list[str]:
    """Our own options give way to the user's, since JupyterLab refuses one that is given twice."""
    ours = [f"--LabApp.default_url=/lab/tree/{shipped.START}", f"--ServerApp.root_dir={folder}"]
    # An editable install has no copy of our extension where JupyterLab looks, or a stale one.
    ours.append(f"--LabApp.extra_labextensions_path={shipped.PACKAGE / 'labextensions'}")
    ours.append(f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}")  # No news.
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # As in most containers.
        ours.append("--allow-root")
    given = {_name(option) for option in for_jupyter}
    ours = [option for option in ours if _name(option) not in given]
    # With -P, a student's random.py in the current folder can't stand in for Python's own.
    return [sys.executable, "-P", "-m", "jupyterlab", *ours, *for_jupyter]


def _name(option: str) -> str:
    return option.partition("=")[0]
