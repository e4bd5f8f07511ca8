from django.urls import path

from combat.views import board, maps

urlpatterns = [
    path("", maps.maps, name="maps"),
    path("new/", maps.new_map, name="new_map"),
    path("<slug:key>/", maps.edit_map, name="edit_map"),
    path("<slug:key>/align/", maps.align_map, name="align_map"),
    path("<slug:key>/picture/", board.whole_picture, name="map_picture"),
    path("<slug:key>/look/", board.look, name="map_look"),
    path("<slug:key>/thumbnail/", board.thumbnail, name="map_thumbnail"),
    path("<slug:key>/tiles/<int:across>/<int:down>/<slug:stamp>/", board.tile, name="map_tile"),
]
