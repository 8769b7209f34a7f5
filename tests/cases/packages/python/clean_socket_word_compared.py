# A socket's message is only compared with a constant before a fixed command runs.
import socket, subprocess

def watch():
    link = socket.socket()
    link.connect(("192.0.2.23", 5000))
    for line in link.makefile():
        if line.strip() == "greet":
            subprocess.run("echo hello", shell=True)
