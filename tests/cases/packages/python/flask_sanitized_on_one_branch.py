# A value is quoted on one branch only.
import os
import shlex

from flask import Flask, request

app = Flask(__name__)


@app.post("/say")
def say():
    text = request.form["text"]
    if " " in text:
        text = shlex.quote(text)
    os.system("say " + text)  # expect: command-injection
    return "ok"
