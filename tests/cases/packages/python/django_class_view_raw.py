# A class-based view builds a raw query; the mapper's own filter is safe.
from django.contrib.auth.models import User
from django.http import JsonResponse
from django.views import View


class Search(View):
    def term(self):
        return self.request.GET.get("term")

    def get(self, request):
        safe = User.objects.filter(username=self.term()).count()
        found = User.objects.raw("SELECT * FROM auth_user WHERE username = '" + self.term() + "'")  # expect: sql-injection
        return JsonResponse({"count": safe + len(found)})
