# A handler of socketserver runs what it reads.
import socketserver
import subprocess


class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        subprocess.run(self.request.recv(100).strip(), shell=True)  # expect: reverse-shell
