"""A form for any sheet, entry or set of rulings, built from its dataclass (see `rules.fields`)."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Annotated, Any, get_args, get_origin

from annotated_types import Interval
from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict

from combat.commands.campaigns.edits import Ticks
from combat.rules.catalogue import Catalogue, can_be_secret
from combat.rules.fields import Ask, OneOf, Refers, note_on
from combat.rules.words import say
from combat.wording import show

NAME = Ask(say("Name"))
LINE = 120
SPARE_ROWS = 2
BLANK = [("", "—")]


@dataclass
class Section:
    title: str
    layout: str = "fields"  # or "ticks", "ratings", "rows"
    rows: list[list[str]] = field(default_factory=lambda: [[]])


def _bare(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation


class ShapedForm(forms.Form):
    """Each field carries the value that it was shown with, so `changes` holds only what this person changed."""

    def __init__(self, original: Any, catalogue: Catalogue, data: QueryDict | None = None, name: object = None) -> None:
        super().__init__(data)
        self.catalogue = catalogue
        self.sections = [Section("")]
        self.row_fields: list[list[str]] = []
        self.tick_fields: set[str] = set()
        if name is not None:
            self._add("name", forms.CharField(label=show(NAME.label), max_length=NAME.length), show(name))
        for each in fields(original):
            if (ask := note_on(each.type, Ask)) and (each.name != "secret" or can_be_secret(original)):
                self._ask(each.name, each.type, ask, getattr(original, each.name))

    @property
    def has_only_field_errors(self) -> bool:
        return bool(self.errors) and not self.non_field_errors()

    def layout(self) -> list[tuple[Section, list[list[BoundField]]]]:
        filled = [section for section in self.sections if any(section.rows)]
        return [(section, [[self[name] for name in row] for row in section.rows]) for section in filled]

    def changes(self, but: str = "") -> dict[str, Any]:
        changes = {name: self.cleaned_data[name] for name in self.changed_data if name != but}
        for name in changes.keys() & self.tick_fields:
            hidden = self.fields[name].hidden_widget()
            shown = hidden.value_from_datadict(self.data, self.files, self[name].html_initial_name)
            changes[name] = Ticks(
                ticked=[key for key in changes[name] if key not in (shown or ())],
                unticked=[key for key in shown or () if key not in changes[name]],
            )
        for row in self.row_fields:
            if any(name in changes for name in row) and self.cleaned_data[row[0]] in ("", None):
                changes = {name: value for name, value in changes.items() if name not in row}
                changes[row[0].rpartition(".")[0]] = None
        return changes

    def _ask(self, name: str, annotation: Any, ask: Ask, value: Any) -> None:
        origin, refers = get_origin(_bare(annotation)), note_on(annotation, Refers)
        if origin is dict and refers:
            self.sections.append(Section(show(ask.label), "ratings"))
            for key, label in self._choices(refers, value):
                rating = self._field(get_args(_bare(annotation))[1], ask, None, required=False)
                rating.label = label
                self._add(f"{name}.{key}", rating, value.get(key))
        elif origin is list and refers:
            self.sections.append(Section(show(ask.label), "ticks"))
            ticks = forms.MultipleChoiceField(
                choices=self._choices(refers, value), widget=forms.CheckboxSelectMultiple, required=False
            )
            self._add(name, ticks, value)
            self.tick_fields.add(name)
        elif origin is list:
            self.sections.append(Section(show(ask.label), "rows", []))
            for index, row in enumerate([*value, *[None] * SPARE_ROWS]):
                self._add_row(f"{name}.{index}", get_args(_bare(annotation))[0], row)
        else:
            if ask.group or self.sections[-1].layout != "fields":
                self.sections.append(Section(show(ask.group or "")))
            simple = self._field(annotation, ask, value, required=True)
            simple.required |= name == "name"
            self._add(name, simple, show(value) if isinstance(value, dict) else value)

    def _add_row(self, path: str, shape: type, row: object) -> None:
        """A row counts if its first field is filled in."""
        self.sections[-1].rows.append([])
        for index, each in enumerate(fields(shape)):
            ask = note_on(each.type, Ask)
            assert ask
            value = getattr(row, each.name) if row else None if each.default is MISSING else each.default
            cell = self._field(each.type, ask, value, required=index > 0)
            self._add(f"{path}.{each.name}", cell, show(value) if isinstance(value, dict) else value)
        self.row_fields.append(self.sections[-1].rows[-1])

    def _add(self, name: str, form_field: forms.Field, initial: object) -> None:
        form_field.initial, form_field.show_hidden_initial = initial, True
        self.fields[name] = form_field
        self.sections[-1].rows[-1].append(name)

    def _field(self, annotation: Any, ask: Ask, value: Any, required: bool) -> forms.Field:
        texts: dict[str, Any] = {"label": show(ask.label), "help_text": show(ask.hint or "")}
        if one_of := note_on(annotation, OneOf):
            choices = [(key, show(label)) for key, label in one_of.labels.items()]
            return forms.ChoiceField(choices=choices if required else BLANK + choices, required=required, **texts)
        if refers := note_on(annotation, Refers):
            return forms.ChoiceField(choices=BLANK + self._choices(refers, [value]), required=False, **texts)
        if _bare(annotation) is bool:
            return forms.BooleanField(required=False, **texts)
        if bounds := note_on(annotation, Interval):
            limits: dict[str, Any] = {"min_value": bounds.ge, "max_value": bounds.le}
            return forms.IntegerField(required=required, **limits, **texts)
        widget = forms.Textarea({"rows": 3}) if ask.length > LINE else forms.TextInput()
        return forms.CharField(max_length=ask.length, required=False, widget=widget, **texts)

    def _choices(self, refers: Refers, held: Any) -> list[tuple[str, str]]:
        """A retired entry stays on offer only to those who already have it."""
        entries = [
            (entry.key, show(entry.name))
            for entry in self.catalogue.entries.values()
            if isinstance(entry, refers.kinds) and (not entry.retired or entry.key in held)
        ]
        return [*((key, show(label)) for key, label in (refers.besides or {}).items()), *entries]
