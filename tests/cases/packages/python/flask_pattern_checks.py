# A pattern that covers the whole text is an allow-list; one that only matches its start is not.
import os
import re

from flask import Flask, request

app = Flask(__name__)
WORD = re.compile(r"^[a-z0-9-]+$")


def is_word(text):
    return WORD.match(text) is not None


@app.post("/whole")
def whole():
    name = request.form["name"]
    if is_word(name):
        os.system("systemctl status " + name)
    return "ok"


@app.post("/start")
def start():
    name = request.form["name"]
    if re.match(r"[a-z]+", name):
        os.system("systemctl status " + name)  # expect: command-injection
    return "ok"
