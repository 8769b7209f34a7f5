# The text variable of a route reaches a path in another module; the number is harmless.
from django.urls import path

import views

urlpatterns = [path("page/<path:name>", views.page), path("year/<int:year>", views.year)]
