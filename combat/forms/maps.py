"""A map's settings, and the three ways to make one: a blank grid, a picture, or a Universal VTT file."""

from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.board.cells import MOST_CELLS_A_SIDE
from combat.board.layout import LEAST_METRES_PER_CELL, MOST_METRES_PER_CELL, Diagonals

UNIVERSAL_VTT = (".dd2vtt", ".df2vtt", ".uvtt", ".json")
BLANK = b"\xef\xbb\xbf \t\r\n"
NEEDS = {
    "cells": ("columns", "rows"),
    "size": ("cell_pixels",),
    "points": ("x1", "y1", "x2", "y2", "cells_apart"),
}


class Figure(forms.FloatField):
    """Takes a decimal comma or a point, in either language."""

    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(
            label=label, widget=forms.TextInput({"inputmode": "decimal"}), **{"required": False, **options}
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", ".") if isinstance(value, str) else value)


class MapForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    metres_per_cell = Figure(
        _("Metres a cell"), required=True, initial=1, min_value=LEAST_METRES_PER_CELL, max_value=MOST_METRES_PER_CELL
    )
    diagonals = forms.TypedChoiceField(
        label=_("Diagonals"),
        coerce=Diagonals,
        choices=[(Diagonals.TRUE, _("True distance")), (Diagonals.EQUAL, "1-1-1"), (Diagonals.ALTERNATING, "1-2-1")],
    )


class GridForm(forms.Form):
    alignment = forms.ChoiceField(
        required=False,
        initial="cells",
        choices=[("cells", _("Size in cells")), ("points", _("Two points")), ("size", _("Cell size and offset"))],
        widget=forms.RadioSelect,
    )
    columns = Figure(_("Columns"), initial=30, min_value=1, max_value=MOST_CELLS_A_SIDE)
    rows = Figure(_("Rows"), initial=20, min_value=1, max_value=MOST_CELLS_A_SIDE)
    cell_pixels = Figure(_("Pixels a cell"), min_value=1)
    offset_x = Figure(_("Offset across"), initial=0)
    offset_y = Figure(_("Offset down"), initial=0)
    x1, y1, x2, y2 = Figure("x₁"), Figure("y₁"), Figure("x₂"), Figure("y₂")
    cells_apart = Figure(_("Cells between them"), initial=1, min_value=0.01)

    def require_figures(self, alignment: str) -> None:
        for name in NEEDS[alignment]:
            if self.cleaned_data.get(name) is None and name not in self.errors:
                self.add_error(name, self.fields[name].error_messages["required"])


class AlignForm(GridForm):
    picture = forms.CharField(widget=forms.HiddenInput)  # the key of the one on the page

    def clean(self) -> None:
        self.cleaned_data["alignment"] = self.cleaned_data.get("alignment") or "cells"
        self.require_figures(self.cleaned_data["alignment"])


class NewMapForm(MapForm, GridForm):
    name = forms.CharField(label=_("Name"), max_length=60, required=False)
    # No `accept`: under one, iOS greys out every ending that it does not know, such as .dd2vtt.
    file = forms.FileField(label=_("A picture, a PDF or a Universal VTT file"), required=False)
    page = forms.IntegerField(label=_("Page of the PDF"), initial=1, min_value=1, max_value=99_999, required=False)
    has_fog = forms.BooleanField(required=False)  # as earlier releases posted it
    sight = forms.ChoiceField(
        label=_("Sight"),
        required=False,
        choices=[
            ("auto", _("The party's shared sight, if the map has walls")),
            ("none", _("Everyone sees everything")),
            ("fog", _("Painted fog")),
            ("party", _("The party's shared sight")),
            ("own", _("Each character's own sight")),
        ],
    )

    @property
    def is_universal_vtt(self) -> bool:
        file = self.cleaned_data.get("file")
        if not file:
            return False
        start = file.read(100)
        file.seek(0)
        # Phones and chat apps add endings of their own, as in cave.dd2vtt.txt.
        return PurePath(file.name).suffix.lower() in UNIVERSAL_VTT or start.lstrip(BLANK).startswith(b"{")

    def clean(self) -> None:
        given, file = self.cleaned_data, self.cleaned_data.get("file")
        given["name"] = given.get("name") or (PurePath(file.name).stem[:60] if file else str(_("Map")))
        given["page"] = given.get("page") or 1
        given["alignment"] = (file and given.get("alignment")) or "cells"
        given["sight"] = "fog" if given.get("has_fog") else given.get("sight") or "none"
        if not self.is_universal_vtt:
            self.require_figures(given["alignment"])
