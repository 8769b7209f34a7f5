# A request value is context for a constant, escaping template.
from flask import Flask, render_template_string, request

app = Flask(__name__)
PAGE = "<h1>hello {{ name }}</h1>"

@app.get("/")
def index():
    return render_template_string(PAGE, name=request.args.get("name", ""))
