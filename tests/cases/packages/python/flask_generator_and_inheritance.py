# Request data passes through a generator and an overridden method.
import urllib.request

from flask import Flask, request

app = Flask(__name__)


class Fetcher:
    def fetch_all(self, addresses):
        return [self.fetch(address) for address in addresses]

    def fetch(self, address):
        raise NotImplementedError


class WebFetcher(Fetcher):
    def fetch(self, address):
        return urllib.request.urlopen(urllib.request.Request(address)).status  # expect: ssrf


def addresses():
    for line in request.data.decode().splitlines():
        yield line.strip()


@app.post("/check")
def check():
    return {"statuses": WebFetcher().fetch_all(addresses())}
