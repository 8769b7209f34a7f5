# A field of a request model that is declared a number is safe.
import os

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Job(BaseModel):
    process: int
    reason: str


@app.post("/stop")
def stop(job: Job):
    os.system(f"kill {job.process}")
    os.system(f"logger {job.reason}")  # expect: command-injection
