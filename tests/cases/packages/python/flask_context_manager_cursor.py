# A context manager of the package yields an object whose method runs the statement.
from contextlib import contextmanager

import psycopg2
from flask import Flask, request

app = Flask(__name__)


class Store:
    def __init__(self, connection):
        self.cursor = connection.cursor()

    def find_user(self, name):
        self.cursor.execute("SELECT id FROM users WHERE name = '%(name)s'" % {"name": name})  # expect: sql-injection


@contextmanager
def opened():
    yield Store(psycopg2.connect("dbname=shop"))


@app.post("/find")
def find():
    with opened() as store:
        store.find_user(request.get_json()["name"])
    return "ok"
