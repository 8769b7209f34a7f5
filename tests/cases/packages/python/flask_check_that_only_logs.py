# A failed check is logged, and the value is used all the same.
import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.get("/items")
def items():
    column = request.args.get("sort", "name")
    if column not in ("name", "price"):
        app.logger.warning("odd column")
    sqlite3.connect("shop.db").execute("SELECT * FROM items ORDER BY " + column)  # expect: sql-injection
    return "ok"
