# A match on constants leaves only those values.
import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/service")
def service():
    action = request.form["action"]
    match action:
        case "start" | "stop":
            os.system("service shop " + action)
        case _:
            os.system("logger refused " + action)  # expect: command-injection
    return "ok"
