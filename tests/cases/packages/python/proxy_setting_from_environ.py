# Harmless variables choose the address and the proxy of a request.
import os

import requests

BASE = os.getenv("CATALOG_URL", "https://catalog.example.com")


def items():
    return requests.get(BASE + "/items", proxies={"https": os.environ.get("HTTPS_PROXY")}).json()
