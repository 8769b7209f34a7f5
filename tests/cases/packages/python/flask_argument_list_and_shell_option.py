# An argument of a fixed program is safe, and the text after a shell's -c is not.
import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.post("/ping")
def ping():
    host = request.form["host"]
    subprocess.run(["ping", "-c", "1"] + [host])
    subprocess.run(["sh", "-c", "ping -c 1 " + host])  # expect: command-injection
    return "ok"
