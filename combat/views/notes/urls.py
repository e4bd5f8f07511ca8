from django.urls import path

from combat.views.notes import shelf

urlpatterns = [
    path("", shelf.pages, name="pages"),
]
