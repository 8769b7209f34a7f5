# One predicate is true only for a listed name; the other is also true for any short one.
import os

from flask import Flask, request

app = Flask(__name__)


def is_listed(name):
    if name not in ("daily", "weekly"):
        return False
    return True


def is_listed_or_short(name):
    if name in ("daily", "weekly"):
        return True
    if len(name) < 9:
        return True
    return False


@app.post("/strict")
def strict():
    name = request.form["name"]
    if is_listed(name):
        os.system("report " + name)
    return "ok"


@app.post("/loose")
def loose():
    name = request.form["name"]
    if is_listed_or_short(name):
        os.system("report " + name)  # expect: command-injection
    return "ok"
