# A resolved path must stay under the root.
from pathlib import Path
from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse

app = FastAPI()
ROOT = Path("/srv/files").resolve()

@app.get("/files/{name:path}")
def read(name: str):
    full = (ROOT / name).resolve()
    if not full.is_relative_to(ROOT):
        raise HTTPException(404)
    return FileResponse(full)
