# A column is checked against a list, and the request is refused otherwise.
import sqlite3

from flask import Flask, abort, jsonify, request

app = Flask(__name__)
COLUMNS = {"name", "price"}


@app.get("/items")
def items():
    column = request.args.get("sort", "name")
    if column not in COLUMNS:
        abort(400)
    rows = sqlite3.connect("shop.db").execute(f"SELECT * FROM items ORDER BY {column}").fetchall()
    return jsonify(rows)
