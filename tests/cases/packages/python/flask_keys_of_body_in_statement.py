# The keys of a request's body are request data too.
import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.post("/change")
def change():
    for column, value in request.get_json().items():
        sqlite3.connect("shop.db").execute(f"UPDATE items SET {column} = ?", (value,))  # expect: sql-injection
    return "ok"
