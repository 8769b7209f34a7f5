# An escape for pages does not fit SQL.
import html
import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.get("/find")
def find():
    name = html.escape(request.args["name"])
    sqlite3.connect("shop.db").execute("SELECT * FROM items WHERE id = " + name)  # expect: sql-injection
    return name
