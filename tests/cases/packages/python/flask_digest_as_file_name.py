# A checksum of request data is a safe name, and a wrapper that calls its view through ensure_sync adds nothing.
import hashlib

from flask import Flask, current_app, render_template

app = Flask(__name__)


def signed_in(view):
    def wrapper(**values):
        return current_app.ensure_sync(view)(**values)

    return wrapper


@app.get("/note/<name>")
@signed_in
def note(name):
    with open("/srv/notes/" + hashlib.sha256(name.encode()).hexdigest()) as handle:
        return render_template("note.html", name=name, text=handle.read())
