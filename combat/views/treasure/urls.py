from django.urls import path

from combat.views import spoils
from combat.views.treasure import containers, roll_tables

urlpatterns = [
    path("", containers.section, name="treasure"),
    path("containers/new/", containers.new_container, name="new_container"),
    path("containers/<slug:key>/", containers.container, name="container"),
    path("containers/<slug:key>/put/", containers.put_in, name="put_in_container"),
    path("spoils/", spoils.spoils_leaf, name="spoils_leaf"),
    path("tables/", roll_tables.section, name="roll_tables"),
    path("tables/new/", roll_tables.edit, name="new_roll_table"),
    path("tables/<slug:key>/", roll_tables.roll_table, name="roll_table"),
    path("tables/<slug:key>/edit/", roll_tables.edit, name="edit_roll_table"),
]
