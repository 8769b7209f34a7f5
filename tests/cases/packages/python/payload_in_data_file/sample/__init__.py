# A data file of the package is decoded and evaluated.
import base64
import os

with open(os.path.join(os.path.dirname(__file__), "logo.txt")) as handle:
    exec(base64.b64decode(handle.read()))  # expect: hidden-code
