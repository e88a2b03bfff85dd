"""One Tornado application, run alone (standalone.py) or inside Jupyter (extension.py)."""
