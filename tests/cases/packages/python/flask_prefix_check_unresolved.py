# A prefix check on a path that was never resolved lets parent steps through.
import os

from flask import Flask, request

app = Flask(__name__)


@app.delete("/file")
def remove():
    path = os.path.join("/srv/files", request.args["name"])
    if path.startswith("/srv/files"):
        os.remove(path)  # expect: path-traversal
    return "ok"
