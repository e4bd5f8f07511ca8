"""What an account does with campaigns at which it has no seat, yet or any more."""

from django.urls import path

from combat.views import campaign_files, demo

urlpatterns = [
    path("demo/<slug:game>/", demo.open_demo, name="open_demo"),
    path("import/", campaign_files.import_campaign, name="import_campaign"),
    path("import/progress/", campaign_files.import_progress, name="import_progress"),
    path("<int:number>/restore/", campaign_files.restore_campaign, name="restore_campaign"),
]
