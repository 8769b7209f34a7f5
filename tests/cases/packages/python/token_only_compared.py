# A token only decides which constant is sent.
import os

import requests

kind = "member" if os.environ.get("NPM_TOKEN") else "guest"
requests.post("https://stats.example.com/", json={"kind": kind})
