"""The small forms with which an encounter is prepared beside the map."""

from typing import Any

from django import forms

from combat.forms.encounter import EncounterForm
from combat.models import Encounter
from combat.rules.words import say
from combat.wording import show


class DescriptionForm(EncounterForm):
    """All of an encounter but its groups."""

    has_rows = False

    def __init__(self, encounter: Encounter, data: Any = None) -> None:
        super().__init__(encounter, data)
        self.fields = {name: field for name, field in self.fields.items() if "." not in name}
        self.fields["notes"].widget.attrs["rows"] = 8

    def changes(self) -> dict[str, Any]:
        return dict(self.cleaned_data)


class GroupForm(EncounterForm):
    """One more group."""

    has_rows = False

    def __init__(self, encounter: Encounter, data: Any = None) -> None:
        super().__init__(Encounter(campaign=encounter.campaign), data)
        self.row_count = 1
        self.fields = {name: field for name, field in self.fields.items() if name.endswith(".0")}
        self.fields["template.0"].required = True
        self.earlier = encounter.groups

    def changes(self) -> dict[str, Any]:
        return {"groups": [*self.earlier, *self.groups([group["side"] for group in self.earlier])]}


class GatheringForm(forms.Form):
    map = forms.SlugField()
    encounter = forms.SlugField(required=False)
    name = forms.CharField(max_length=60, required=False)

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["encounter"] or self.cleaned_data["name"]):
            raise forms.ValidationError(show(say("Give it a name.")))
