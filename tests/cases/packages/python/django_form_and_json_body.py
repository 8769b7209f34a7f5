# A form's cleaned text and a field of a JSON body are still request data.
import json
import os

from django import forms
from django.http import JsonResponse
from django.views.decorators.csrf import csrf_exempt


class HostForm(forms.Form):
    host = forms.CharField()


@csrf_exempt
def ping(request):
    form = HostForm(request.POST)
    if form.is_valid():
        os.system("ping " + form.cleaned_data["host"])  # expect: command-injection
    return JsonResponse({"value": eval(json.loads(request.body)["sum"])})  # expect: code-injection
