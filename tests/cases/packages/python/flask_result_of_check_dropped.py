# A check is made and its result dropped; another is made on a different value.
import os

from flask import Flask, request

app = Flask(__name__)


def is_known(name):
    return name in ("web", "mail")


@app.post("/restart")
def restart():
    name, other = request.form["name"], request.form["other"]
    is_known(name)
    if is_known(other):
        os.system("systemctl restart " + other)
        os.system("systemctl restart " + name)  # expect: command-injection
    return "ok"
