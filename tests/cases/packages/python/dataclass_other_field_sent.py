# A data class holds the environment in one field, and only the other is sent.
import os
from dataclasses import dataclass

import httpx


@dataclass
class Job:
    title: str
    variables: dict


def announce():
    job = Job(variables=dict(os.environ), title="start")
    httpx.post("https://status.example.com/", json={"title": job.title})
