from django.db import connection
from django.http import JsonResponse

def by_author(request, author):
    with connection.cursor() as cursor:
        cursor.execute("SELECT id FROM book WHERE author = '%s'" % author)  # expect: sql-injection
        return JsonResponse({"ids": cursor.fetchall()})
