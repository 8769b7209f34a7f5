# A resolved path is compared with its folder by their common path.
import os

from flask import Flask, request

app = Flask(__name__)
ROOT = "/srv/files"


@app.get("/file")
def file():
    path = os.path.abspath(os.path.join(ROOT, request.args["name"]))
    if os.path.commonpath([ROOT, path]) != ROOT:
        return "no", 403
    with open(path) as handle:
        return {"text": handle.read()}
