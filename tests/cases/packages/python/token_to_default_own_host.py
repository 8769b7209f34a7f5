# A client's default address is that of the key's own service.
import os
import urllib.request


class Client:
    def __init__(self, key=None, base="https://api.acme.example.com/v1"):
        self.key = key or os.environ.get("ACME_API_KEY")
        self.base = base

    def get(self, path):
        request = urllib.request.Request(f"{self.base}/{path}")
        request.add_header("Authorization", "Bearer " + self.key)
        return urllib.request.urlopen(request).read()
