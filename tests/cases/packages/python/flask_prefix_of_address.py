# A prefix that stops inside the host's name fixes no host.
import requests
from flask import Flask, request

app = Flask(__name__)


@app.get("/relay")
def relay():
    url = request.args["url"]
    if url.startswith("https://api.example.com/"):
        requests.get(url)
    elif url.startswith("https://"):
        requests.get(url)  # expect: ssrf
    return "ok"
