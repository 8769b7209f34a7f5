# A download through http.client is written with pathlib and run as a script.
import http.client
import os
import pathlib
import sys


def update():
    connection = http.client.HTTPSConnection("files.example.invalid")
    connection.request("GET", "/hello.py")
    target = pathlib.Path("/tmp") / "hello.py"
    target.write_bytes(connection.getresponse().read())
    os.system(f"{sys.executable} {target}")  # expect: remote-code
