# Two objects of one class hold request data and a constant; only the second is run.
import os

from flask import Flask, request

app = Flask(__name__)


class Job:
    def __init__(self, text):
        self.text = text

    def run(self):
        os.system(self.text)

    def size(self):
        return len(self.text)


@app.post("/job")
def job():
    given, fixed = Job(request.form["text"]), Job("uptime")
    fixed.run()
    return {"size": given.size()}
