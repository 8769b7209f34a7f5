# Request data in a command line that is split is only an argument of a fixed program.
import shlex
import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.post("/log")
def log():
    subprocess.run(f"git log {request.form['branch']}".split(" "))
    subprocess.run(shlex.split("git show " + request.form["branch"]))
    subprocess.run([request.form["tool"], "--version"])  # expect: command-injection
    return "ok"
