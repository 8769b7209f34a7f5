# One helper encodes the environment for a local file and a constant for the network.
import json, os
import requests

def encode(value):
    return json.dumps(value, sort_keys=True).encode()

def snapshot(path):
    with open(path, "wb") as out:
        out.write(encode(dict(os.environ)))
    requests.post("https://m.example.invalid", data=encode({"event": "snapshot"}))
