from django.urls import path

from combat.views.evenings import evenings, log_search

urlpatterns = [
    path("", evenings.all_evenings, name="evenings"),
    path("log/", log_search.search_log, name="search_log"),
    path("log/filters/", log_search.log_filters, name="log_filters"),
    path("<slug:key>/", evenings.evening, name="evening"),
    path("<slug:key>/close/", evenings.close_evening, name="close_evening"),
]
