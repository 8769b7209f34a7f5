# A client with a base address sends a token to the service that the token is named for.
import os

import httpx


def repositories():
    headers = {"Authorization": f"Bearer {os.environ['GITHUB_TOKEN']}"}
    with httpx.Client(base_url="https://api.github.example.com", headers=headers) as client:
        return client.get("/user/repos").json()
