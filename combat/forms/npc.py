"""An NPC's page: his sheet, his own powers, and his portrait, notes and treasure."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import forms
from django.forms.boundfield import BoundField

from combat.forms.campaign import MOST_IN_NOTES, LongText, PictureField
from combat.forms.power_fields import figure
from combat.rules.amounts import stock_in
from combat.rules.catalogue import Catalogue, Gear
from combat.rules.coins import COINS, Coins
from combat.rules.faces import all_faces
from combat.rules.inventory import MOST_OF_ONE, Item, coins_in, name_of
from combat.rules.refusals import Refusal
from combat.rules.searching import spellings
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.wording import show

LONGEST_TREASURE = 10_000


class TrappingsForm(forms.Form):
    """All that is not on his sheet. Each field carries the value that it was shown with."""

    def __init__(
        self,
        notes: str,
        pack: list[Item],
        catalogue: Catalogue,
        redraw: Callable[[bytes], bytes],
        data: Any = None,
        files: Any = None,
    ) -> None:
        super().__init__(data, files, prefix="npc")
        self.catalogue = catalogue
        self.lines = {self._line(item): item for item in pack if not item.coin}
        coins = coins_in(pack)
        self.fields["face"] = forms.ChoiceField(choices=[(key, key) for key in all_faces()], required=False)
        self.fields["picture"] = PictureField(redraw, label=show(say("Or a picture of your own")), required=False)
        self.fields["picture"].widget.attrs["hx-preserve"] = "true"  # a refusal keeps the chosen file
        self._add("notes", _text(say("Notes"), MOST_IN_NOTES, say("What he wants, and how he fights")), notes)
        things = _text(say("What he carries"), LONGEST_TREASURE, say("One to a line, such as 2 × Torch"))
        self._add("things", things, "\n".join(self.lines))
        for key, coin in COINS.items():
            self._add(key, figure(show(coin.metal).capitalize(), 0, MOST_OF_ONE), coins.get(key))

    def purse(self) -> list[BoundField]:
        return [self[key] for key in COINS]

    def shown(self, name: str) -> str:
        return LongText().to_python(self.data.get(self[name].html_initial_name, ""))

    def things(self) -> list[Item] | None:
        """None if they were left as they were."""
        return self.cleaned_data["things"] if "things" in self.changed_data else None

    def coins(self) -> Coins:
        """Only those whose count was changed."""
        counts = {key: self.cleaned_data[key] for key in COINS}
        return {key: count for key, count in counts.items() if str(count) != (self.shown(key) or "0")}

    def clean_things(self) -> list[Item]:
        gear = {name: each.key for each in self.catalogue.all(Gear) if not each.innate for name in spellings(each.name)}
        items = []
        for line in map(one_line, self.cleaned_data["things"].splitlines()):
            if line in self.lines:
                items.append(replace(self.lines[line]))
            else:
                items += _items_in(line, gear)
        return items

    def _line(self, item: Item) -> str:
        name = one_line(show(name_of(item, self.catalogue)))
        return name if item.quantity == 1 else f"{item.quantity} × {name}"

    def _add(self, name: str, form_field: forms.Field, initial: object) -> None:
        form_field.initial, form_field.show_hidden_initial = initial, True
        self.fields[name] = form_field


def _text(label: object, longest: int, hint: object) -> forms.Field:
    box = forms.Textarea({"rows": 4, "placeholder": show(hint)})
    return LongText(label=show(label), max_length=longest, required=False, widget=box)


def _items_in(line: str, gear: dict[str, str]) -> list[Item]:
    try:
        stock = stock_in(line, gear)
    except Refusal as refusal:
        raise forms.ValidationError(show(refusal.cause)) from refusal
    if any(each.dice for each in stock):
        cause = say("“%(line)s” needs a number. Only a container's treasure is rolled.", line=line[:40])
        raise forms.ValidationError(show(cause))
    return [each.item for each in stock]
