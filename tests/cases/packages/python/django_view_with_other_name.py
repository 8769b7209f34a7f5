# A view's first parameter is its request, whatever it is called.
from django.http import HttpResponse
from django.urls import path


def greet(req):
    response = HttpResponse()
    response.write("<p>" + req.headers["User-Agent"])  # expect: xss
    return response


urlpatterns = [path("greet/", greet)]
