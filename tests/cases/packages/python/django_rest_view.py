# A view of the REST framework fetches an address from the body.
import httpx
from rest_framework.decorators import api_view
from rest_framework.response import Response


@api_view(["POST"])
def preview(request):
    return Response({"text": httpx.get(request.data["url"]).text})  # expect: ssrf
