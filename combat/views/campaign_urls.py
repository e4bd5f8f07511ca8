"""The pages between the fights, under a seat's address."""

from django.urls import path

from combat.views import belongings, checklist, copies, demo, encounters, faces, handouts, pictures, spoils

urlpatterns = [
    path("portraits/<slug:key>/", pictures.portrait, name="portrait"),
    path("handouts/pictures/<slug:key>/", pictures.handout_picture, name="handout_picture"),
    path("characters/<slug:key>/belongings/", belongings.character, name="character"),
    path("characters/<slug:key>/notes/", belongings.write_notes, name="write_notes"),
    path("characters/<slug:key>/portrait/", belongings.set_portrait, name="set_portrait"),
    path("characters/<slug:key>/face/", faces.choose_face, name="choose_face"),
    path("characters/<slug:key>/print/", belongings.printed_sheet, name="printed_sheet"),
    path("copy/entry/<slug:key>/", copies.copy_entry, name="copy_entry"),
    path("copy/template/<slug:key>/", copies.copy_template, name="copy_template"),
    path("encounters/", encounters.encounters, name="encounters"),
    path("encounters/new/", encounters.edit_encounter, name="new_encounter"),
    path("encounters/<slug:key>/", encounters.edit_encounter, name="edit_encounter"),
    path("first-steps/", checklist.checklist, name="checklist"),
    path("demo/", demo.as_a_player, name="demo_player"),
    path("spoils/", spoils.spoils, name="spoils"),
    path("handouts/", handouts.handouts, name="handouts"),
    path("handouts/new/", handouts.edit_handout, name="new_handout"),
    path("handouts/<slug:key>/", handouts.handout, name="handout"),
    path("handouts/<slug:key>/edit/", handouts.edit_handout, name="edit_handout"),
]
