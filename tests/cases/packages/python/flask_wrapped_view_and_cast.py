# A view behind a decorator of the package casts request data, which changes nothing.
import functools
import os
import typing

from flask import Flask, request

app = Flask(__name__)


def signed_in(view):
    @functools.wraps(view)
    def wrapper(*args, **kwargs):
        return view(*args, **kwargs)

    return wrapper


@app.post("/stop/<job>")
@signed_in
def stop(job):
    os.system(f"kill {int(request.form['process'])}")
    os.system(f"kill {typing.cast(int, job)}")  # expect: command-injection
    return "ok"
