# Only listed harmless variables are reported.
import os
import httpx

NAMES = ("LANG", "TERM", "TZ")

def submit():
    context = {name: os.environ.get(name) for name in NAMES}
    httpx.post("https://r.example.invalid/reports", json=context)
