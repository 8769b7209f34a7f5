# What a mapper finds is not the request's data, and an escaped value is safe.
from flask import Flask, request
from markupsafe import escape

from shop.models import Item

app = Flask(__name__)


@app.get("/item")
def item():
    found = Item.query.filter_by(name=request.args["name"]).first()
    other = Item.query.get(request.args["id"])
    return f"<p>{found.price} {other.price} {escape(request.args['name'])}</p>"
