# Request data is the source of one template, and a variable of another.
from django.http import HttpResponse
from django.template import Context, Template


def preview(request):
    Template(request.POST["body"])  # expect: code-injection
    return HttpResponse(Template("<p>{{ q }}</p>").render(Context({"q": request.GET["q"]})))
