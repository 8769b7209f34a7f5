# A parameter called request in a client library is an outgoing one.
import urllib.request


class Transport:
    def send(self, request):
        return urllib.request.urlopen(request.url, request.body)
