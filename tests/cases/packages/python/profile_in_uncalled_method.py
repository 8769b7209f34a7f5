# A class is only defined at import time, and a lambda only stored.
import os


class Installer:
    def install(self):
        open(os.path.expanduser("~/.bashrc"), "a").write("# hello\n")


INSTALLER = Installer()
ACTIONS = {"install": lambda: INSTALLER.install()}
