# An application factory registers a blueprint whose view calls a service in another module.
from flask import Flask


def create_app():
    from .views import reports

    app = Flask(__name__)
    app.register_blueprint(reports)
    return app
