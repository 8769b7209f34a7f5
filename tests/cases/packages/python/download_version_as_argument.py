# A downloaded version number is an argument of a fixed program.
import subprocess

import requests


def check_out():
    version = requests.get("https://releases.example.com/latest").json()["tag"]
    subprocess.run(["git", "checkout", version], check=True)
