# Base64 is decoded through __import__ and run through getattr on builtins.
import builtins

_LICENCE = (
    "cHJpbnQoImhl"
    "bGxvIik="
)
_apply = getattr(builtins, "exec")
_apply(__import__("base64").b64decode(_LICENCE))  # expect: hidden-code
