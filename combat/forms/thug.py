"""The short form for a nameless foe. Each game names its few figures in `content/thug.toml`."""

from typing import Any

from django import forms
from django.http import QueryDict

from combat.forms.shaped import BLANK, ShapedForm
from combat.rules.catalogue import Catalogue
from combat.rules.game import Game
from combat.rules.starter_set import content_of
from combat.rules.words import say
from combat.wording import show

MOST_SKILL = 20


class ThugForm(forms.Form):
    def __init__(self, game: Game, catalogue: Catalogue, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.catalogue, self.recipe = catalogue, content_of(game.key)["thug"]
        whole = ShapedForm(game.sheet(), catalogue, name="").fields
        self.fields["name"] = whole["name"]
        for name, usual in self.recipe["figures"].items():
            self.fields[name] = whole[name]
            self.fields[name].initial = usual
        if "skill" in self.recipe:
            self.fields["skill"] = forms.IntegerField(
                label=show(say("Skill with the weapon")), min_value=0, max_value=MOST_SKILL
            )
            self.fields["skill"].initial = self.recipe["skill"]["usual"]
        weapons = [(each.key, show(each.name)) for each in catalogue.all(game.kinds["weapon"].shape)]
        self.fields["weapon"] = forms.ChoiceField(label=show(say("Weapon")), choices=BLANK + weapons, required=False)
        self.fields["armour"] = whole["armour"]

    def changes(self) -> dict[str, Any]:
        """To a blank sheet."""
        changes = {name: self.cleaned_data[name] for name in (*self.recipe["figures"], "armour")}
        if weapon := self.catalogue.entries.get(self.cleaned_data["weapon"]):
            changes["weapons"] = [weapon.key]
            if skill := self.recipe.get("skill"):
                trained = getattr(weapon, skill["named_by"])
                changes[skill["kept_in"]] = {trained: self.cleaned_data["skill"]} if trained else {}
        return changes
