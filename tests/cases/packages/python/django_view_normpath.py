# Normalising a path does not confine it.
import os
from django.http import FileResponse
from django.views import View

class Export(View):
    @property
    def target(self):
        return os.path.normpath(os.path.join("/srv/exports", self.request.GET["name"]))

    def get(self, *args, **kwargs):
        return FileResponse(open(self.target, "rb"))  # expect: path-traversal
