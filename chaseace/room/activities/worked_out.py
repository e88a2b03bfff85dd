"""Asks for a slow table in a process of its own, so that nobody in the room waits for it."""

import json
import subprocess
import sys
from typing import Any

from chaseace.room.setting import Setting
from chaseace.room.state import Message

MOST_SECONDS = 180


def work_out(job: str, setting: Setting, **given: Any) -> Message:
    """The result of a job in solving.py, or a "note" that says why not. Call it in a thread."""
    request = json.dumps({"job": job, "setting": setting.stored(), **given}).encode()
    command = [sys.executable, "-P", "-m", "chaseace.room.activities.solving"]
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, check=True, timeout=MOST_SECONDS
        )
    except (subprocess.SubprocessError, OSError):
        return {"note": "This computer couldn’t work that out. Try a smaller table."}
    result: Message = json.loads(done.stdout)
    return result
