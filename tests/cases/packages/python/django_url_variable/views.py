# Views that open files named by their routes.
from django.http import FileResponse


def page(request, name):
    return FileResponse(open("/srv/pages/" + name, "rb"))  # expect: path-traversal


def year(request, year):
    return FileResponse(open(f"/srv/years/{year}.pdf", "rb"))
