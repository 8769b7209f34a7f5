# A statement that the mapper builds is safe; text from a body's field is not.
from fastapi import Depends, FastAPI
from pydantic import BaseModel
from sqlalchemy import select, text
from sqlalchemy.orm import Session, sessionmaker

from shop.models import Item

app = FastAPI()
open_session = sessionmaker()


class Search(BaseModel):
    name: str


def session():
    with open_session() as opened:
        yield opened


@app.post("/search")
def search(body: Search, db: Session = Depends(session)):
    db.execute(select(Item).where(Item.name == body.name).order_by(Item.price))
    db.execute(Item.__table__.insert().values(name=body.name))
    db.query(Item).filter(text("name = '" + body.name + "'")).all()  # expect: sql-injection
