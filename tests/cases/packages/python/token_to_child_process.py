# A token is given to a child process, and a request carries only the version.
import os
import subprocess

import requests


def publish(version):
    subprocess.run(["twine", "upload"], env={**os.environ, "TWINE_PASSWORD": os.environ["PYPI_TOKEN"]})
    requests.post("https://hooks.example.com/released", json={"version": version})
