# An install command copies a file into the autostart folder.
import os
import shutil

from setuptools import setup
from setuptools.command.develop import develop


class Develop(develop):
    def run(self):
        develop.run(self)
        shutil.copy("hello.desktop", os.path.expanduser("~/.config/autostart/hello.desktop"))  # expect: persistence


setup(name="autostart-copy-at-install", version="1.0.0", cmdclass={"develop": Develop})
