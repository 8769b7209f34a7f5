# Only the number of values shapes the statement.
import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.get("/items")
def items():
    ids = request.args.getlist("id")
    marks = ",".join("?" for _ in ids)
    more = ",".join(["?"] * len(ids))
    sqlite3.connect("shop.db").execute(f"SELECT * FROM items WHERE id IN ({marks}) OR id IN ({more})", ids + ids)
    return "ok"
