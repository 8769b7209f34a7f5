# The keys of a dictionary that the view builds are constants, though its values are request data.
import sqlite3

from flask import Flask, g, request

app = Flask(__name__)


def database():
    if "db" not in g:
        g.db = sqlite3.connect("shop.db")
    return g.db


@app.post("/rename")
def rename():
    fields = {"name": request.form["name"], "price": float(request.form["price"])}
    changes = ", ".join(f"{column} = ?" for column in fields)
    database().execute(f"UPDATE items SET {changes}", list(fields.values()))
    database().executescript("DELETE FROM items WHERE name = '{name}'".format(**fields))  # expect: sql-injection
    return "ok"
