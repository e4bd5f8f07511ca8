from django.urls import path

from combat.views.notes import editor, npcs, pages, shelf, versions

urlpatterns = [
    path("", shelf.pages, name="pages"),
    path("new/", shelf.new_page, name="new_page"),
    path("bin/", shelf.binned, name="binned_pages"),
    path("names/", editor.link_names, name="link_names"),
    path("npcs/<slug:key>/", npcs.npc, name="linked_npc"),
    path("<slug:key>/", pages.page, name="page"),
    path("<slug:key>/settings/", pages.settings, name="page_settings"),
    path("<slug:key>/pictures/<slug:picture>/", pages.picture, name="page_picture"),
    path("<slug:key>/edit/", editor.editor, name="edit_page"),
    path("<slug:key>/text/", editor.save_text, name="save_page"),
    path("<slug:key>/pictures/", editor.add_picture, name="add_page_picture"),
    path("<slug:key>/versions/", versions.versions, name="page_versions"),
    path("<slug:key>/versions/<int:version>/", versions.version, name="page_version"),
]
