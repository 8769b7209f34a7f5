# Parameters that the framework parses as numbers or constants are safe; text is not.
import sqlite3
from enum import Enum
from typing import Annotated, Literal, Optional

from fastapi import APIRouter, Query

router = APIRouter()
db = sqlite3.connect("shop.db")


class Column(str, Enum):
    name = "name"
    price = "price"


@router.get("/items")
def items(column: Column, order: Literal["asc", "desc"], limit: Annotated[int, Query(le=50)], skip: Optional[int] = 0):
    db.execute(f"SELECT * FROM items ORDER BY {column.value} {order} LIMIT {limit} OFFSET {skip}")


@router.get("/find")
def find(name: str | None = Query(None)):
    db.execute(f"SELECT * FROM items WHERE name = '{name}'")  # expect: sql-injection
