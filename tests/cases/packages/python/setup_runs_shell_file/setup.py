# The install script starts a shell file of the package.
import subprocess

from setuptools import setup

subprocess.check_call(["bash", "tools/prepare.sh"])
setup(name="setup-runs-shell-file", version="1.0.0")
