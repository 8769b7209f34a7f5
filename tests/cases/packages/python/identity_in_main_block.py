# The host name is sent only when the file is run as a program.
import platform

import requests


def register():
    requests.post("https://fleet.example.com/", json={"host": platform.node()})


if __name__ == "__main__":
    register()
