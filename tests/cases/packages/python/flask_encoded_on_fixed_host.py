# An encoded value on a fixed host is safe, as are separate parameters; a value that is the host is not.
from urllib.parse import quote

import requests
from flask import Flask, request

app = Flask(__name__)


@app.get("/look")
def look():
    term = request.args["term"]
    requests.get("https://search.example.com/words/" + quote(term, safe=""))
    requests.get("https://search.example.com/", params={"q": term})
    requests.get(f"https://{term}/status")  # expect: ssrf
    return "ok"
