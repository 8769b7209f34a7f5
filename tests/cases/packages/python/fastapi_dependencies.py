# A dependency that gives settings is no request data; one that reads a parameter is.
from fastapi import Depends, FastAPI
from fastapi.responses import FileResponse

app = FastAPI()


def settings():
    return {"logo": "/srv/logo.png"}


def chosen(name: str):
    return "/srv/files/" + name


@app.get("/logo")
def logo(options=Depends(settings)):
    return FileResponse(options["logo"])


@app.get("/file")
def file(path: str = Depends(chosen)):
    return FileResponse(path)  # expect: path-traversal
