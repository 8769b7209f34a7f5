# Escaping and templates make a page safe; marking text as safe, or quoting it for a shell, does not.
import shlex

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe


def escaped(request):
    return HttpResponse("<p>" + escape(request.GET["q"]) + format_html("<b>{}</b>", request.GET["q"]))


def rendered(request):
    return render(request, "page.html", {"q": request.GET["q"]})


def marked(request):
    return render(request, "page.html", {"q": mark_safe(request.GET["q"])})  # expect: xss


def quoted(request):
    return HttpResponse(shlex.quote(request.POST["q"]))  # expect: xss
