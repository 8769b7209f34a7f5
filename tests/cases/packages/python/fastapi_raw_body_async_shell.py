# A field of the raw request's JSON reaches an asyncio shell.
import asyncio
from fastapi import FastAPI, Request

app = FastAPI()

@app.post("/hook")
async def hook(incoming: Request):
    match await incoming.json():
        case {"ref": str(ref)}:
            await asyncio.create_subprocess_shell(f"echo hello {ref}")  # expect: command-injection
    return {"ok": True}
