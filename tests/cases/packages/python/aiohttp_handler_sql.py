# A handler of aiohttp builds a statement for asyncpg.
from aiohttp import web


async def find(request):
    name = request.match_info["name"]
    async with request.app["pool"].acquire() as connection:
        await connection.fetch(f"SELECT * FROM users WHERE name = '{name}'")  # expect: sql-injection
    return web.Response(text=name)


app = web.Application()
app.add_routes([web.get("/{name}", find)])
