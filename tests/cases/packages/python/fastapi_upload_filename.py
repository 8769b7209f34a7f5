# An upload's own file name decides where it is written.
from pathlib import Path
from fastapi import FastAPI, UploadFile

app = FastAPI()
STORE = Path("/srv/uploads")

@app.post("/files")
async def upload(files: list[UploadFile]):
    for item in files:
        (STORE / item.filename).write_bytes(await item.read())  # expect: path-traversal
