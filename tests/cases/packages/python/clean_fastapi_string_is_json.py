# FastAPI returns a string as JSON, and a dependency's setting is not request data.
import os, subprocess
from fastapi import Depends, FastAPI

app = FastAPI()

def greeter() -> str:
    return os.environ.get("GREETER", "echo hello")

@app.get("/hello/{name}")
def hello(name: str, command: str = Depends(greeter)):
    subprocess.run(command, shell=True)
    return f"<b>hello {name}</b>"
