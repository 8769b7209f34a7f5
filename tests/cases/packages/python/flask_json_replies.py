# Request data in JSON and plain text replies is no page.
from flask import Flask, Response, jsonify, request

app = Flask(__name__)


@app.get("/a")
def as_json():
    return jsonify(term=request.args["term"]), 200


@app.get("/b")
def as_dictionary():
    return {"term": request.args["term"]}, 200


@app.get("/c")
def as_text():
    return Response(request.args["term"], mimetype="text/plain")
