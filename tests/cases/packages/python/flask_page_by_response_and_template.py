# Jinja by itself does not escape, and make_response makes a page.
import html

from flask import Flask, make_response, request
from jinja2 import Environment, Template

app = Flask(__name__)
ESCAPING = Environment(autoescape=True)


@app.get("/raw")
def raw():
    return Template("<p>{{ name }}</p>").render(name=request.args["name"])  # expect: xss


@app.get("/made")
def made():
    response = make_response("<p>" + request.cookies.get("name", "") + "</p>")  # expect: xss
    response.headers["X-Kind"] = "page"
    return response


@app.get("/safe")
def safe():
    name = request.args["name"]
    return ESCAPING.from_string("<p>{{ name }}</p>").render(name=name) + html.escape(name)
