# The top level looks up the machine's own name, and sends only the system's kind.
import platform
import socket

import requests

ADDRESS = socket.gethostbyname(socket.gethostname())
requests.get("https://updates.example.com/", params={"system": platform.uname().system})
