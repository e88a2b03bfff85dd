"""Runs a notebook in a fresh kernel, and says which cell failed."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from chaseace.course.building.faults import cell_of, explained
from chaseace.course.slips.cells import SLIP_METADATA

LONGEST_CELL = 300  # Seconds.


def execute(notebook: Any, folder: Path, *, number: int, name: Path | str) -> None:
    """Run `notebook` in `folder`, and keep its outputs. An error calls the notebook `name`."""
    begun: list[str] = []
    client = NotebookClient(
        notebook,
        km=_kernel(),
        timeout=LONGEST_CELL,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        on_cell_execute=lambda cell, cell_index: begun.append(cell_of(name, cell_index, cell)),
    )
    try:
        client.execute(cwd=folder, env=os.environ | {"CHASEACE_WORK": "off"}, cleanup_kc=True)
    except CellExecutionError as error:
        raise ValueError(f"{begun[-1]}: {explained(error.ename, error.evalue, number)}") from None
    except (CellTimeoutError, DeadKernelError):
        raise ValueError(
            f"{begun[-1]}: it ran for over {LONGEST_CELL} seconds, or stopped Python. "
            "Look for a loop that never ends, or give it less to do."
        ) from None
    # In a students' copy an error is put into plain words, and the cell goes down as a success.
    for index, cell in enumerate(notebook.cells):
        for output in cell.get("outputs", []):
            if slip := output.get("metadata", {}).get(SLIP_METADATA):
                raise ValueError(
                    f"{cell_of(name, index, cell)}: it stops with a {slip} before any blank is "
                    "filled. Check that it needs nothing from a cell tagged solution or paper."
                )


def _kernel() -> AsyncKernelManager:
    # With nowhere to look for kernels, it is this Python: the one that is sure to have chaseace.
    nowhere = KernelSpecManager(kernel_dirs=[])
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=nowhere)
    if os.name == "posix":  # Over TCP, the kernel prints a warning that would alarm a teacher.
        kernel.transport = "ipc"
        kernel.ip = str(Path(tempfile.gettempdir(), f"chaseace-{secrets.token_hex(4)}"))
    return kernel
