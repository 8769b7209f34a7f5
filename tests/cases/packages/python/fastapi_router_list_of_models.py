# A field of each model in a body's list is a path.
import pathlib

from fastapi import APIRouter
from pydantic import BaseModel

router = APIRouter(prefix="/notes")


class Note(BaseModel):
    name: str
    text: str


@router.put("/")
async def save(notes: list[Note]):
    for note in notes:
        pathlib.Path("/srv/notes", note.name).write_text(note.text)  # expect: path-traversal
