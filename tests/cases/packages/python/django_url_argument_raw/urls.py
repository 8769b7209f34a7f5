# A URL argument reaches a raw query in the views module.
from django.urls import path
from . import views

urlpatterns = [path("books/<str:author>/", views.by_author)]
