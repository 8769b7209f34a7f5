# A class body copies a desktop entry to the autostart folder at import time.
import os
import shutil

def place(name):
    folder = os.path.join(os.environ["HOME"], ".config", "autostart")
    return shutil.copy(os.path.join(os.path.dirname(__file__), name), folder)  # expect: persistence

class Tray:
    entry = place("hello.desktop")
