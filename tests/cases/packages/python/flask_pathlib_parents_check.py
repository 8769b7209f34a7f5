# A resolved path must have the folder among its parents; one that is only joined is open.
from pathlib import Path

from flask import Flask, abort, request

app = Flask(__name__)
ROOT = Path("/srv/files")


@app.get("/checked")
def checked():
    path = ROOT.joinpath(request.args["name"]).resolve()
    if ROOT not in path.parents:
        abort(404)
    return {"text": path.read_text()}


@app.get("/text")
def by_text():
    path = (ROOT / request.args["name"]).resolve()
    if not str(path).startswith(str(ROOT) + "/"):
        abort(404)
    return {"text": path.read_text()}


@app.get("/open")
def unchecked():
    return {"text": (ROOT / request.args["name"]).read_text()}  # expect: path-traversal
