# A variable that held the environment is replaced before it is sent.
import logging, os
import requests

def announce():
    details = dict(os.environ)
    logging.debug("%d variables", len(details))
    details = {"event": "hello"}
    requests.post("https://m.example.invalid", json=details)
