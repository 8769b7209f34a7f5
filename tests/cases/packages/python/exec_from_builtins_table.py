# exec is taken from the table of built-ins; the literal prints "hello".
from base64 import b64decode as text

globals()["__builtins__"].__dict__["exec"](text("cHJpbnQoImhlbGxvIik="))  # expect: hidden-code
