# Shell quoting is unfit for a page that a view returns.
import shlex
from flask import Flask

def create_app():
    app = Flask(__name__)

    @app.route("/howto/<name>")
    def howto(name):
        return "<code>echo {}</code>".format(shlex.quote(name)), 200  # expect: xss

    return app
