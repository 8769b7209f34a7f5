# A model's field is fetched by a background task.
import httpx
from fastapi import BackgroundTasks, FastAPI
from pydantic import BaseModel

app = FastAPI()

class Job(BaseModel):
    callback: str

async def finish(url):
    async with httpx.AsyncClient() as client:
        await client.post(url, content="hello")  # expect: ssrf

@app.post("/jobs")
async def create(job: Job, tasks: BackgroundTasks):
    tasks.add_task(finish, job.callback)
