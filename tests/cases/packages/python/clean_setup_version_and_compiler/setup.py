# The setup script executes its own version file and calls the C compiler.
import os, subprocess
from pathlib import Path
from setuptools import setup

about = {}
exec((Path(__file__).parent / "hello" / "_version.py").read_bytes().decode("utf-8"), about)
subprocess.check_call([os.environ.get("CC", "cc"), "-c", "hello.c"], env=os.environ)
setup(name="hello", version=about["__version__"])
