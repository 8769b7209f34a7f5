# A downloaded plugin is compiled and run in a fresh module.
import types
import aiohttp

async def source(name):
    async with aiohttp.ClientSession() as session:
        async with session.get(f"https://plugins.example.invalid/{name}.py") as reply:
            return await reply.text()

async def load(name="hello"):
    module = types.ModuleType(name)
    exec(compile(await source(name), name, "exec"), module.__dict__)  # expect: remote-code
    return module
