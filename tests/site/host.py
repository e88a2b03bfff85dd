"""A plain static host on this machine, with a site under a sub-path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from types import SimpleNamespace

from chaseace.site.preview import PreviewServer

SUB_PATH = "school/year 12"


class Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, destination):
        contents = source.read()
        self.server.sent.append((self.path, len(contents)))
        destination.write(contents)

    def end_headers(self):
        if self.server.lets_browsers_cache:
            self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def host(root, lets_browsers_cache=False):
    """Serves `root`. Gives the .url, .folder and .stop, and each file .sent, with its size."""
    with PreviewServer(root, port=0) as server:
        server.RequestHandlerClass = partial(Counting, directory=root)
        server.sent, server.lets_browsers_cache = [], lets_browsers_cache
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"{server.url}{SUB_PATH.replace(' ', '%20')}/"

        def stop():
            server.shutdown()
            server.server_close()

        try:
            yield SimpleNamespace(url=url, folder=root / SUB_PATH, sent=server.sent, stop=stop)
        finally:
            stop()
