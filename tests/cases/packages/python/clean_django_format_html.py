# A value is a bound parameter and is escaped by format_html.
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.utils.html import format_html

def search(request):
    term = request.GET.get("q", "")
    found = User.objects.raw("SELECT id FROM auth_user WHERE username = %s", [term])
    return HttpResponse(format_html("<p>{} matches for {}</p>", len(found), term))
