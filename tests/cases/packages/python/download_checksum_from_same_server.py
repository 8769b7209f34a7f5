# The checksum is downloaded too, so it pins nothing.
import hashlib

import requests


def update():
    code = requests.get("https://files.example.invalid/hello.py").content
    if hashlib.sha256(code).hexdigest() == requests.get("https://files.example.invalid/hello.sum").text:
        exec(code)  # expect: remote-code
