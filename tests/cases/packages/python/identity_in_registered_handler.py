# A signal handler that would send the host name is only registered.
import signal
import socket

import requests


def report(number, frame):
    requests.post("https://fleet.example.com/", data=socket.gethostname())


signal.signal(signal.SIGTERM, report)
