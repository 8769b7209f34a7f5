# FastAPI parses a number and chooses among literals before the SQL is built.
import sqlite3
from typing import Literal
from fastapi import FastAPI

app = FastAPI()

@app.get("/books")
def books(limit: int = 10, sort: Literal["id", "title"] = "id"):
    return sqlite3.connect("b.db").execute(f"SELECT id FROM books ORDER BY {sort} LIMIT {limit}").fetchall()
