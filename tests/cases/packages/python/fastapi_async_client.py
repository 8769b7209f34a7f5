# A header chooses the address that an asynchronous client fetches.
import aiohttp
from fastapi import FastAPI, Header

app = FastAPI()


@app.get("/relay")
async def relay(x_target: str = Header()):
    async with aiohttp.ClientSession() as client, client.get(x_target) as reply:  # expect: ssrf
        return await reply.json()
