from django.urls import path

from combat.views.rooms import encounters, maps

urlpatterns = [
    path("new/", encounters.edit, name="new_room"),
    path("gather/", encounters.gather, name="gather_room"),
    path("maps/new/", maps.new_map, name="new_room_map"),
    path("<slug:key>/", encounters.read, name="room"),
    path("<slug:key>/edit/", encounters.edit, name="edit_room"),
    path("<slug:key>/groups/", encounters.change_groups, name="room_groups"),
    path("<slug:key>/danger/", encounters.simulate, name="room_danger"),
]
