# Only the status of a reply is put in a command.
import os

import requests


def watch():
    os.system(f"logger status {requests.head('https://shop.example.com/').status_code}")
