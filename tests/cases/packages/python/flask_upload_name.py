# An upload is saved under the name that its sender gave; the base name is safe.
import os
from pathlib import Path

from flask import Flask, request

app = Flask(__name__)


@app.post("/upload")
def upload():
    file = request.files["file"]
    file.save(os.path.join("/srv/safe", os.path.basename(file.filename)))
    file.save(Path("/srv/safe") / Path(file.filename).name)
    file.save(os.path.join("/srv/uploads", file.filename))  # expect: path-traversal
    return "ok"
