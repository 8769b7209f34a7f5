# Paths are resolved and checked against their folder, by a test and by an exception.
from pathlib import Path

from flask import Flask, request, send_file

app = Flask(__name__)
ROOT = Path("/srv/files").resolve()


@app.get("/file")
def tested():
    path = (ROOT / request.args["name"]).resolve()
    if not path.is_relative_to(ROOT):
        return "no", 403
    return send_file(path)


@app.get("/other")
def tried():
    path = (ROOT / request.args["name"]).resolve()
    try:
        path.relative_to(ROOT)
    except ValueError:
        return "no", 403
    return send_file(path)
