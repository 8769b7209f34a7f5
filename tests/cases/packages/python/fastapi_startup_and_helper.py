# A function that is no handler gets no request data.
import os

from fastapi import FastAPI

app = FastAPI()


def prepare(folder: str):
    os.system("mkdir -p " + folder)


@app.on_event("startup")
def start(folder: str = "/srv/data"):
    prepare(folder)
