# A value that is a key of a constant table is one of its constants.
import os

from flask import Flask, request

app = Flask(__name__)
SERVICES = {"web": 80, "mail": 25}


@app.post("/restart")
def restart():
    if request.form["name"] in SERVICES.keys():
        os.system("systemctl restart " + request.form["name"])
    return "ok"
