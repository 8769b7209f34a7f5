# An upload's name reaches a path, and a parameter reaches a task's command.
import shutil
import subprocess

from fastapi import BackgroundTasks, FastAPI, UploadFile

app = FastAPI()


def index(label):
    subprocess.run(f"indexer {label}", shell=True)  # expect: command-injection


@app.post("/upload")
async def upload(file: UploadFile, label: str, tasks: BackgroundTasks):
    with open(f"/srv/uploads/{file.filename}", "wb") as target:  # expect: path-traversal
        shutil.copyfileobj(file.file, target)
    tasks.add_task(index, label)
