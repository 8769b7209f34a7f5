# Request data is a file's content; the path uses only a base name.
import os
from django.http import JsonResponse

def store(name, content):
    with open(os.path.join("/srv/notes", name), "w") as out:
        out.write(content)

def save(request):
    store(content=request.POST["text"], name=os.path.basename(request.POST["name"]))
    return JsonResponse({"saved": request.POST["name"]})
