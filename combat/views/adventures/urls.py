from django.urls import path

from combat.views.adventures import files, handouts, ready

urlpatterns = [
    path("", files.files, name="adventure_files"),
    path("import/", files.import_adventure, name="import_adventure"),
    path("ready/", ready.add_ready, name="add_ready_adventure"),
    path("export/", files.export_adventure, name="export_adventure"),
    path("notes/import/", files.import_notes, name="import_notes"),
    path("notes/export/", files.export_notes, name="export_notes"),
    path("progress/", files.progress, name="adventure_progress"),
    path("pages/<slug:key>/", files.download_page, name="download_page"),
    path("handouts/new/", handouts.edit_handout, name="new_handout_leaf"),
    path("handouts/<slug:key>/", handouts.handout, name="handout_leaf"),
    path("handouts/<slug:key>/edit/", handouts.edit_handout, name="edit_handout_leaf"),
]
