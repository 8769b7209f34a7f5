# A download goes to one file, and another is run.
import subprocess
import sys

import requests


def refresh():
    with open("data/table.csv", "wb") as table:
        table.write(requests.get("https://files.example.com/table.csv").content)
    subprocess.run([sys.executable, "tools/index.py", "data/table.csv"])
