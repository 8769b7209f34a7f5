# A dependency returns a query parameter that enters SQLAlchemy text.
from typing import Annotated
from fastapi import APIRouter, Depends
from sqlalchemy import create_engine, text

router, engine = APIRouter(), create_engine("sqlite://")

def ordering(sort: str = "id"):
    return f"ORDER BY {sort}"

@router.get("/books")
def books(order: Annotated[str, Depends(ordering)]):
    with engine.connect() as conn:
        return conn.execute(text("SELECT id FROM books " + order)).all()  # expect: sql-injection
