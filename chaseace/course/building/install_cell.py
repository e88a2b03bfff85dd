import importlib.util

if not importlib.util.find_spec("chaseace"):  # As on Colab.
    import re
    import subprocess
    import sys

    link = input("To install chaseace, paste the link that your teacher sent, and press Enter: ")
    if not (fork := re.search(r"github(?:\.com)?/([\w.-]+/[\w.-]+)(?:/blob/([^/]+))?", link)):
        raise SystemExit("That link has no “github” in it. Run this cell again.")
    package = f"git+https://github.com/{fork[1]}@{fork[2] or 'HEAD'}"
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", package], check=True)
    importlib.invalidate_caches()
