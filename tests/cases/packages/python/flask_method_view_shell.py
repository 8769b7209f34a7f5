# A class-based view passes a JSON field to a shell helper.
import subprocess
from flask import request
from flask.views import MethodView

class Greeting(MethodView):
    def _run(self, *words):
        return subprocess.call(" ".join(words), shell=True)  # expect: command-injection

    def post(self):
        return {"code": self._run("echo", "hello", request.get_json()["name"])}
