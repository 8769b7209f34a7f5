# The host name is sent only from the __main__ block.
import socket
import requests

def heartbeat():
    requests.post("https://status.example.invalid", json={"host": socket.gethostname()})

if __name__ == "__main__":
    heartbeat()
