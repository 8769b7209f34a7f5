# A helper passes its keywords on, and only one caller asks for a shell.
import subprocess

from flask import Flask, request

app = Flask(__name__)


def run(command, **options):
    return subprocess.run(args=command, check=True, **options)  # expect: command-injection


@app.post("/ping")
def ping():
    run("ping " + request.json["host"], shell=True)
    return "ok"
