# A route's variable is returned in a page; one that is converted to a number is harmless.
from flask import Blueprint

pages = Blueprint("pages", __name__)


@pages.route("/user/<name>")
def user(name):
    return "<h1>%s</h1>" % name  # expect: xss


@pages.route("/order/<int:number>")
def order(number):
    return f"<h1>{number}</h1>"
