# A value is replaced by its number, or by a constant if it is none.
import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.get("/page")
def page():
    size = request.args.get("size")
    try:
        size = int(size)
    except (TypeError, ValueError):
        size = 10
    sqlite3.connect("shop.db").cursor().execute("SELECT * FROM items LIMIT %d" % size)
    return "ok"
