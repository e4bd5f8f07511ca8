from django.urls import path

from combat.views import odds, simulator

urlpatterns = [
    path("odds/", odds.odds, name="odds"),
    path("simulator/", simulator.simulator, name="simulator"),
    path("simulator/encounter/<slug:key>/", simulator.simulator, name="simulator"),
    path("simulator/npc/<slug:npc>/", simulator.simulator, name="simulate_npc"),
    path("simulator/results/", simulator.results, name="simulations"),
    path("simulator/results/<slug:key>/", simulator.dismiss, name="dismiss_simulation"),
]
