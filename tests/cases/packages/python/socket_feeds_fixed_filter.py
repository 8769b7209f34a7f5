# What a socket receives is the input of a program that is no shell.
import socket
import subprocess


def count():
    link = socket.create_connection(("logs.example.com", 514))
    return subprocess.run(["wc", "-l"], input=link.recv(4096), capture_output=True).stdout
