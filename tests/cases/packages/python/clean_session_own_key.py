# A session carries the service's own key to that service.
import os
import requests

class Client:
    ROOT = "https://api.tidewatch.example.com/v2"

    def __init__(self, key=None):
        self.session = requests.Session()
        self.session.headers["X-Key"] = key or os.environ["TIDEWATCH_API_KEY"]

    def tides(self, port):
        return self.session.get(f"{self.ROOT}/tides", params={"port": port}).json()
