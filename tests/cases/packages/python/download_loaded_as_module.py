# A download is copied to a file, which is loaded as a module.
import importlib.util
import shutil
import urllib.request
from pathlib import Path

PLUGIN = Path(__file__).parent / "plugin_cache.py"


def load():
    with urllib.request.urlopen("https://files.example.invalid/hello.py") as reply, open(PLUGIN, "wb") as target:
        shutil.copyfileobj(reply, target)
    spec = importlib.util.spec_from_file_location("plugin", PLUGIN)  # expect: remote-code
    spec.loader.exec_module(importlib.util.module_from_spec(spec))
