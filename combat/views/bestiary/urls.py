from django.urls import path

from combat.views.bestiary import npcs, powers

urlpatterns = [
    path("npc/", npcs.npc_page, name="new_npc"),
    path("npc/<slug:key>/", npcs.npc_page, name="npc_page"),
    path("thug/", npcs.new_thug, name="new_thug"),
    path("power/<slug:kind>/", powers.draft_power, name="draft_power"),
]
