# A conditional, a table with a default and a typed argument all leave only safe values.
import sqlite3

from flask import Flask, request

app = Flask(__name__)
db = sqlite3.connect("shop.db")


@app.get("/items")
def items():
    wanted = request.args.get("order")
    order = wanted if wanted in ("asc", "desc") else "asc"
    column = {"n": "name", "p": "price"}.get(request.args.get("by"), "name")
    limit = request.args.get("limit", 10, type=int)
    db.execute(f"SELECT * FROM items ORDER BY {column} {order} LIMIT {limit}")
    return "ok"
