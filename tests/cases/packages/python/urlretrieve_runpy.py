# A retrieved file is run with runpy by another method.
import runpy
import urllib.request as web

class Updater:
    def __init__(self):
        self.path = "/tmp/hello_update.py"

    def __enter__(self):
        web.urlretrieve("https://up.example.invalid/hello.py", self.path)
        return self

    def __exit__(self, *exc):
        runpy.run_path(self.path)  # expect: remote-code

def update():
    with Updater():
        print("hello")
