# One hook keeps request data in g, and a view uses it.
import requests
from flask import Flask, g, request

app = Flask(__name__)


@app.before_request
def remember():
    g.callback = request.headers.get("X-Callback")


@app.post("/done")
def done():
    requests.post(g.callback, json={"done": True})  # expect: ssrf
    return "ok"
