# Query values are joined into an HTML response.
from django.http import HttpResponse
from django.views.decorators.http import require_GET

@require_GET
def tags(request):
    items = [f"<li>{tag.title()}</li>" for tag in request.GET.getlist("tag")]
    return HttpResponse("<ul>" + "".join(items) + "</ul>")  # expect: xss
