from django.urls import path

from combat.views.treasure import containers

urlpatterns = [
    path("", containers.section, name="treasure"),
    path("containers/new/", containers.new_container, name="new_container"),
    path("containers/<slug:key>/", containers.container, name="container"),
    path("containers/<slug:key>/put/", containers.put_in, name="put_in_container"),
]
