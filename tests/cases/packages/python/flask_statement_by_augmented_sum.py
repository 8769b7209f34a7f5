# A statement grows by parts, one of which is request data.
import pymysql
from flask import Flask, request

app = Flask(__name__)


@app.route("/items")
def items():
    statement, values = "SELECT * FROM items WHERE 1", []
    if "name" in request.args:
        statement += " AND name = %s"
        values.append(request.args["name"])
    with pymysql.connect().cursor() as cursor:
        cursor.execute(statement, values)
        statement += " ORDER BY " + request.args.get("by", "id")
        cursor.execute(statement, values)  # expect: sql-injection
    return "ok"
