# Standard output is redirected to a log file; a socket only carries a greeting.
import os, socket, subprocess

def daemonise():
    with socket.create_connection(("192.0.2.22", 8125)) as link:
        link.sendall(b"hello")
    log = open("/tmp/hello.log", "ab")
    for fd in (1, 2):
        os.dup2(log.fileno(), fd)
    subprocess.call(["/bin/sh", "-c", "echo hello"])
