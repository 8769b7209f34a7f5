# Each word is quoted for the shell, and the count is an int converter's.
import os, shlex
from flask import Flask, request

app = Flask(__name__)

@app.post("/say/<int:count>")
def say(count):
    words = " ".join(shlex.quote(w) for w in request.form.getlist("word"))
    return {"code": os.system(f"echo hello {count} {words}")}
