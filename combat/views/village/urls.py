from django.urls import path

from combat.views.village import backdrops, villagers

urlpatterns = [
    path("", villagers.village, name="village"),
    path("backdrop/", backdrops.choose_backdrop, name="choose_backdrop"),
    path("backdrops/<slug:key>/", backdrops.backdrop_picture, name="backdrop_picture"),
    path("portraits/<slug:key>/", villagers.villager_portrait, name="villager_portrait"),
    path("<slug:key>/", villagers.villager, name="villager"),
    path("<slug:key>/face/", villagers.villager_face, name="villager_face"),
    path("<slug:key>/page/", villagers.villager_page, name="villager_page"),
]
