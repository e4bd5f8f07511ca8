from django.urls import URLPattern, path

from combat.views.heroes import house_rules, steps

urlpatterns: list[URLPattern] = [
    path("new/", steps.make_character, name="make_character"),
    path("new/<slug:step>/", steps.make_character, name="make_character"),
    path("rules/", house_rules.creation_rules, name="creation_rules"),
]
