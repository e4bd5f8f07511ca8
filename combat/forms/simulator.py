"""What the GM may change before a simulation."""

from dataclasses import fields
from typing import Any

from django import forms

from combat.rules.catalogue import Catalogue
from combat.rules.game import Game
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.tactics import TEMPERAMENTS
from combat.rules.words import Phrase, Text, say
from combat.simulator.staging import NOTHING, Band, Variation
from combat.wording import show

FIGHTS = (200, 2000, 10_000)
USUAL_FIGHTS = 2000


def _choice(label: Phrase, options: dict[str, Text | Phrase], blank: Phrase | None = None) -> forms.ChoiceField:
    choices = [(key, show(name)) for key, name in {"": blank or say("As it is"), **options}.items()]
    return forms.ChoiceField(label=show(label), choices=choices, required=False)


class SimulatorForm(forms.Form):
    """A row of fields for each band, and one more for NPCs from any template."""

    def __init__(
        self, data: Any, game: Game, catalogue: Catalogue, bands: list[Band], templates: dict[str, Text]
    ) -> None:
        super().__init__(data, label_suffix="")
        gear: dict[str, dict[str, Text | Phrase]] = {
            kind: {entry.key: entry.name for entry in catalogue.all(game.kinds[kind].shape)}
            for kind in ("weapon", "armour", "shield")
        }
        for row, count in [*enumerate(band.starting_count for band in bands), ("added", 1)]:
            self.fields |= {
                f"{row}-count": forms.IntegerField(
                    label=show(say("How many")), initial=count, min_value=0, max_value=MOST_FIGHTERS
                ),
                f"{row}-weapon": _choice(say("Weapon"), gear["weapon"]),
                f"{row}-armour": _choice(say("Armour"), {NOTHING: say("No armour"), **gear["armour"]}),
                f"{row}-shield": _choice(say("Shield"), {NOTHING: say("No shield"), **gear["shield"]}),
                f"{row}-temperament": _choice(say("Temperament"), {**TEMPERAMENTS}),
            }
        self.fields["template"] = _choice(say("Add foes"), {**templates}, blank=say("Nobody"))
        self.fields["party"] = _choice(say("The party's temperament"), {**TEMPERAMENTS})
        self.fields["fights"] = forms.TypedChoiceField(
            label=show(say("Fights to play")),
            choices=[(each, each) for each in FIGHTS],
            coerce=int,
            initial=USUAL_FIGHTS,
        )

    def row(self, row: int | str) -> list[forms.BoundField]:
        return [self[f"{row}-{each.name}"] for each in fields(Variation)]

    def variation(self, row: int | str) -> Variation:
        return Variation(*(self.cleaned_data[f"{row}-{each.name}"] for each in fields(Variation)))
