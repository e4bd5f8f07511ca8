from django.urls import path

from combat.views.secrets import entries

urlpatterns = [path("<slug:key>/", entries.entry, name="entry_leaf")]
