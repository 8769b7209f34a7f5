# Django's extra() takes SQL text, and get_object_or_404 gives stored data.
import subprocess

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from shop.models import Item


@login_required
def export(request):
    item = get_object_or_404(Item, pk=request.GET["id"])
    subprocess.run(f"export {item.code}", shell=True)
    Item.objects.extra(where=["name = '%s'" % request.GET["name"]])  # expect: sql-injection
    return HttpResponse(request.GET["name"], content_type="text/plain")
