"""An encounter's form: its own fields, and a row for each group of NPCs."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.conf import settings
from django.forms.boundfield import BoundField
from django.http import QueryDict
from django.utils import translation

from combat import shapes
from combat.forms.campaign import MOST_IN_NOTES, LongText
from combat.models import Character, Encounter
from combat.rules.encounters import Group
from combat.rules.scene import FOES, MOST_FIGHTERS, SIDES
from combat.rules.searching import fold
from combat.rules.tactics import TEMPERAMENTS
from combat.rules.words import say
from combat.wording import show

BLANK = [("", "—")]
CELLS = ("template", "count", "side", "is_waiting", "temperament", "alias")
SPARE_ROWS = 2
MOST_ROWS = 30


def _known_sides() -> dict[str, str]:
    """The two standing sides, by their names in every language."""
    known: dict[str, str] = {}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            known |= {fold(show(name)): side for side, name in SIDES.items()}
    return known


class EncounterForm(forms.Form):
    has_rows = True  # that a button can add to

    def __init__(self, encounter: Encounter, data: QueryDict | None = None) -> None:
        groups = [shapes.load(Group, each) for each in encounter.groups]
        sent = sum(name.startswith("template.") for name in data or ())
        self.row_count = min(sent or len(groups) + SPARE_ROWS, max(MOST_ROWS, len(groups)))
        initial: dict[str, Any] = {"name": encounter.name, "notes": encounter.notes, "map": encounter.map}
        initial["tells_name"] = encounter.tells_name
        for index, group in enumerate(groups):
            cells = shapes.dump(group) | {"side": show(SIDES.get(group.side, group.side))}
            initial |= {f"{cell}.{index}": value for cell, value in cells.items()}
        if data and "more" in data and self.has_rows:  # show it again as typed, with more rows, and judge nothing yet
            self.row_count = min(self.row_count + SPARE_ROWS, max(MOST_ROWS, len(groups)))
            initial, data = data.dict(), None
        super().__init__(data, initial=initial)

        campaign = encounter.campaign
        maps = campaign.maps.values_list("key", "name", "is_retired")
        self.fields["name"] = forms.CharField(label=show(say("Name")), max_length=60)
        self.fields["map"] = forms.ChoiceField(
            label=show(say("Map")),
            choices=BLANK + [(key, name) for key, name, is_retired in maps if not is_retired or key == encounter.map],
            required=False,
        )
        self.fields["notes"] = LongText(
            label=show(say("Private notes")),
            help_text=show(say("Only the GM reads these. They take Markdown, and [[links]] to your pages.")),
            max_length=MOST_IN_NOTES,
            required=False,
        )
        self.fields["tells_name"] = forms.BooleanField(
            label=show(say("Tell the players its name when the fight is over")), required=False
        )
        used = [group.template for group in groups]
        rows = campaign.characters.filter(role=Character.Role.TEMPLATE).values_list("key", "name", "is_retired")
        templates = [(key, show(name)) for key, name, is_retired in rows if not is_retired or key in used]
        templates.sort(key=lambda choice: fold(choice[1]))
        for index in range(self.row_count):
            self._add_row(index, templates)

    def _add_row(self, index: int, templates: list[tuple[str, str]]) -> None:
        cells = (
            forms.ChoiceField(label=show(say("NPC template")), choices=BLANK + templates),
            forms.IntegerField(label=show(say("How many")), min_value=1, max_value=MOST_FIGHTERS, initial=1),
            forms.CharField(
                label=show(say("Side")),
                max_length=40,
                widget=forms.TextInput({"list": "sides", "placeholder": show(SIDES[FOES])}),
            ),
            forms.BooleanField(label=show(say("Waiting"))),
            forms.ChoiceField(
                label=show(say("Temperament")),
                choices=[(key, show(name)) for key, name in {"": say("As it is"), **TEMPERAMENTS}.items()],
            ),
            forms.CharField(label=show(say("Players know them as")), max_length=60),
        )
        for name, cell in zip(CELLS, cells, strict=True):
            cell.required = False
            self.fields[f"{name}.{index}"] = cell

    @property
    def can_grow(self) -> bool:
        return self.row_count < MOST_ROWS

    def rows(self) -> list[list[BoundField]]:
        return [[self[f"{cell}.{index}"] for cell in CELLS] for index in range(self.row_count)]

    def groups(self, sides_in_use: Iterable[str] = ()) -> list[dict[str, Any]]:
        sides, groups = {fold(side): side for side in sides_in_use} | _known_sides(), []
        for index in range(self.row_count):
            template, count, side, *rest = (self.cleaned_data[f"{cell}.{index}"] for cell in CELLS)
            if template:  # two spellings of a side are one side, or allies would fight each other
                groups.append(Group(template, count or 1, sides.setdefault(fold(side), side or FOES), *rest))
        return [shapes.dump(group) for group in groups]

    def changes(self) -> dict[str, Any]:
        columns = {column: self.cleaned_data[column] for column in ("name", "notes", "map", "tells_name")}
        return columns | {"groups": self.groups()}
