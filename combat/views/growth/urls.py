from django.urls import path

from combat.views.growth import heroes, house_rules

urlpatterns = [
    path("", heroes.party, name="growth"),
    path("rules/", house_rules.house_rules, name="advancement"),
    path("of/<slug:key>/", heroes.history, name="sheet_history"),
    path("of/<slug:key>/level/", heroes.next_level, name="next_level"),
]
