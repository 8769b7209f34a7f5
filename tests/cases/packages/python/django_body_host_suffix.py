# A value appended straight after a host name can change the host.
import json
from urllib.request import urlopen
from django.http import HttpRequest, JsonResponse

def preview(request: HttpRequest):
    suffix = json.loads(request.body)["path"]
    with urlopen("https://docs.example.com" + suffix) as reply:  # expect: ssrf
        return JsonResponse({"status": reply.status})
