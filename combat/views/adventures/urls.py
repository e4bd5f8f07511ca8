from django.urls import path

from combat.views.adventures import handouts

urlpatterns = [
    path("handouts/new/", handouts.edit_handout, name="new_handout_leaf"),
    path("handouts/<slug:key>/", handouts.handout, name="handout_leaf"),
    path("handouts/<slug:key>/edit/", handouts.edit_handout, name="edit_handout_leaf"),
]
