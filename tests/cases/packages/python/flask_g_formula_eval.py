# A hook stores a form value in g, and a view evaluates it.
from flask import Flask, g, jsonify, request

app = Flask(__name__)

@app.before_request
def remember():
    g.formula = request.form.get("formula", "0")

@app.post("/calc")
def calc():
    return jsonify(eval(g.formula, {"__builtins__": {}}))  # expect: code-injection
