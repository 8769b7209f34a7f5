# A bound parameter is safe, and text built from the request is not.
from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import text

app = Flask(__name__)
db = SQLAlchemy(app)


@app.get("/find")
def find():
    name = request.args["name"]
    db.session.execute(text("SELECT 1 FROM users WHERE name = :name"), {"name": name})
    db.session.execute(text(f"SELECT 1 FROM users WHERE name = '{name}'"))  # expect: sql-injection
    return "ok"
