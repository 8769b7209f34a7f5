# A class-based view returns a page.
from flask import Flask, request
from flask.views import MethodView

app = Flask(__name__)


class Greeting(MethodView):
    def get(self):
        return "<p>" + request.args["name"] + "</p>"  # expect: xss


app.add_url_rule("/", view_func=Greeting.as_view("greeting"))
