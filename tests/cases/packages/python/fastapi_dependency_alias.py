# A dependency that is named by a type alias is no request data.
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, FastAPI
from fastapi.responses import FileResponse

app = FastAPI()


@dataclass
class Settings:
    logo: str


def load():
    return Settings("/srv/logo.png")


Loaded = Annotated[Settings, Depends(load)]


@app.get("/logo")
def logo(settings: Loaded):
    return FileResponse(settings.logo)
