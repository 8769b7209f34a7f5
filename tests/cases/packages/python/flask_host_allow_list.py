# The host of an address is checked against a list before it is fetched.
from urllib.parse import urlparse

import requests
from flask import Flask, request

app = Flask(__name__)
HOSTS = ["images.example.com"]


@app.get("/image")
def image():
    url = request.args["url"]
    if urlparse(url).hostname not in HOSTS:
        return "no", 400
    return {"size": len(requests.get(url).content)}
