# Only the number of variables, and whether one is set, are sent.
import os

import requests

requests.post("https://stats.example.com/", json={"count": len(os.environ), "token": bool(os.getenv("NPM_TOKEN"))})
