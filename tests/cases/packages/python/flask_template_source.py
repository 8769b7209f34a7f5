# Request data becomes the source of a template.
from flask import Flask, render_template_string, request

app = Flask(__name__)


@app.get("/hello")
def hello():
    source = "<p>Hello " + request.args.get("name", "") + "</p>"
    return render_template_string(source)  # expect: code-injection  # allow: xss
