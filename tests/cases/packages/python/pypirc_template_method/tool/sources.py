from os.path import expanduser, join
from . import base

class Registry(base.Source):
    @property
    def content(self):
        with open(join(expanduser("~"), ".pypirc")) as handle:
            return handle.read()
