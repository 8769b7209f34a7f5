# Helpers give back a value that is allowed, or a path that is inside its folder.
import os

from flask import Flask, request, send_file

app = Flask(__name__)


def known(name):
    if name in ["web", "mail"]:
        return name
    raise ValueError(name)


def inside(folder, name):
    path = os.path.realpath(os.path.join(folder, name))
    if not path.startswith(folder + os.sep):
        raise ValueError(name)
    return path


@app.post("/restart")
def restart():
    os.system("systemctl restart " + known(request.form["name"]))
    return send_file(inside("/srv/logs", request.form["log"]))
