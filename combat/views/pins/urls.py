"""The routes for pins and traps."""

from django.urls import path

from combat.views.pins import pins, rolls

urlpatterns = [
    path("", pins.listed, name="pins"),
    path("test/", rolls.test, name="test_in_words"),
    path("rolls/<int:number>/", rolls.apply, name="apply_roll"),
    path("maps/<slug:key>/new/", pins.new, name="new_pin"),
    path("maps/<slug:key>/choices/", pins.choices, name="pin_choices"),
    path("maps/<slug:key>/new-trap/", pins.new_trap, name="new_trap"),
    path("maps/<slug:key>/at/<int:x>/<int:y>/", pins.as_shown, name="shown_pin"),
    path("maps/<slug:key>/<slug:pin>/", pins.pin, name="pin"),
]
