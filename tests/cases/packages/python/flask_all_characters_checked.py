# Every character is checked against an alphabet.
import os
import string

from flask import Flask, request

app = Flask(__name__)


@app.post("/tag")
def tag():
    name = request.form["name"]
    if not all(letter in string.ascii_letters for letter in name):
        return "no", 400
    os.system("git tag " + name)
    return "ok"
