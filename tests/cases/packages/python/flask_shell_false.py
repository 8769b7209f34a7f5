# shell=False is no shell.
import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.post("/ping")
def ping():
    command = ["ping", "-c", "1"]
    command.append(request.form["host"])
    subprocess.Popen(command, shell=False)
    return "ok"
