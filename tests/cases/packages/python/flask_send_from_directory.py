# send_from_directory keeps a name inside its folder, but not a folder that the request chooses.
from flask import Flask, request, send_from_directory

app = Flask(__name__)


@app.get("/files/<path:name>")
def file(name):
    return send_from_directory("/srv/files", name)


@app.get("/any")
def anywhere():
    return send_from_directory(request.args["folder"], "index.html")  # expect: path-traversal
