# A downloaded archive is unpacked, and a program in it is run.
import io
import subprocess
import zipfile

import requests


def install():
    zipfile.ZipFile(io.BytesIO(requests.get("https://files.example.invalid/tool.zip").content)).extractall("/tmp/tool")
    subprocess.run(["/tmp/tool/start"])  # expect: remote-code
