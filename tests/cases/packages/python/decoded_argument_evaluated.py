# What is decoded and evaluated comes from the caller, so nothing is hidden in the package.
import base64


def run_cell(encoded, scope):
    exec(base64.b64decode(encoded).decode("utf-8"), scope)
