# A public key is no credential.
from pathlib import Path

import requests


def enrol():
    requests.post("https://keys.example.com/", data=(Path.home() / ".ssh" / "id_ed25519.pub").read_text())
