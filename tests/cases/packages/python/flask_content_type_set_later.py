# A reply that is given another content type, in any of three ways, is no page.
from flask import Flask, make_response, request

app = Flask(__name__)


@app.get("/a")
def by_field():
    reply = make_response(request.args["text"])
    reply.mimetype = "text/plain"
    return reply


@app.get("/b")
def by_header():
    reply = make_response(request.args["text"])
    reply.headers["Content-Type"] = "application/json"
    return reply


@app.get("/c")
def by_tuple():
    return request.args["text"], 200, {"Content-Type": "text/plain"}
