"""A real JupyterLab on this machine alone, serving a throwaway copy of the lessons."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
EXTENSIONS = NOTEBOOKS.parent / "chaseace" / "labextensions"
PAGES = sorted(
    path.relative_to(NOTEBOOKS).as_posix()
    for pattern in ("*.ipynb", "teacher/*.ipynb")
    for path in NOTEBOOKS.glob(pattern)
)
PATIENCE = 120  # Seconds for any one step. Long, because the machine may be busy.

# Windowing and autosave are left as students have them. News would come from another host.
SETTINGS = {"apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False}}
PAGE_CONFIG = {
    # The debugger logs a console error of its own when a kernel restarts under it.
    "disabledExtensions": {"@jupyterlab/debugger-extension": True},
    "buildCheck": False,  # It starts Node.js at every page load.
}


class Server:
    """The address, token and folder of a running JupyterLab."""

    def __init__(self, url, token, home, process=None):
        self.process = process
        self.url = url
        self.token = token
        self.home = home
        self.folder = home / "lessons"

    def call(self, path, method="GET"):
        request = urllib.request.Request(
            f"{self.url}api/{path}", method=method, headers={"Authorization": f"token {self.token}"}
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def end_kernels(self):
        for session in self.call("sessions"):
            self.call(f"sessions/{session['id']}", "DELETE")

    def reset(self):
        """End every kernel, and put the files and settings back as they were at the start."""
        self.end_kernels()
        for path in self.folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        copy_lessons(self.folder)
        for name in ("settings", "workspaces"):
            shutil.rmtree(self.home / name, ignore_errors=True)
        for plugin, values in SETTINGS.items():
            path = self.home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))


def copy_lessons(folder):
    shutil.copytree(NOTEBOOKS, folder, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)


@contextmanager
def serve(*options, **variables):
    """Run JupyterLab with none of the user's own settings, and stop it afterwards.

    `options` go on its command line, and `variables` into its environment.
    """
    with tempfile.TemporaryDirectory(prefix="chaseace-lab-", ignore_cleanup_errors=True) as name:
        home, token = Path(name), secrets.token_hex(16)
        (home / "lessons").mkdir()
        (home / "config" / "labconfig").mkdir(parents=True)
        (home / "config" / "labconfig" / "page_config.json").write_text(json.dumps(PAGE_CONFIG))
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={free_port()}", "--expose-app-in-browser"),
            f"--ServerApp.root_dir={home / 'lessons'}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            f"--LabApp.extra_labextensions_path={EXTENSIONS}",
            *options,
        ]
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                command, env=private_environment(home, token) | variables, stdout=log, stderr=log
            )
        try:
            server = Server(wait_for_url(process, home), token, home, process)
            server.reset()
            yield server
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()


def free_port():
    """Older Jupyter servers don't say which port they got for --port=0."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def private_environment(home, token):
    return os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
        "OPENBLAS_NUM_THREADS": "1",
    }


def wait_for_url(process, home):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        for path in (home / "runtime").glob("jpserver-*.json"):
            text = path.read_text()
            # The file is written a moment before the port starts listening.
            with suppress(ValueError, OSError):
                info = json.loads(text)
                socket.create_connection(("127.0.0.1", info["port"]), timeout=1).close()
                return info["url"]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text()}")
