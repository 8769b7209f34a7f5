# A helper raises unless the value is allowed, and returns nothing.
import os

from flask import Flask, request

app = Flask(__name__)


def require_known(name):
    if name not in {"web", "mail"}:
        raise ValueError("unknown service")


@app.post("/restart")
def restart():
    name = request.form["name"]
    require_known(name)
    os.system("systemctl restart " + name)
    return "ok"
