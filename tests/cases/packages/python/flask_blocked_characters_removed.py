# Removing a few characters is no allow-list.
import os

from flask import Flask, request

app = Flask(__name__)


@app.get("/file")
def file():
    name = request.args["name"].replace("../", "")
    os.unlink(f"/srv/files/{name}")  # expect: path-traversal
    os.popen("ls " + name.replace(";", "")).read()  # expect: command-injection
    return "ok"
