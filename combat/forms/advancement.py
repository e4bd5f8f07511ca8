"""The GM's house rules for levels."""

from typing import Any

from django import forms
from django.forms.boundfield import BoundField

from combat.rules.advancement import HIGHEST_CEILING, HIGHEST_LEVEL, MOST_OF_A_GAIN, HouseRules, Ladder, Rate
from combat.rules.careers import MOST_EXPERIENCE
from combat.rules.words import Phrase, say
from combat.wording import show

LEVELS = range(2, HIGHEST_LEVEL + 1)


class AdvancementForm(forms.Form):
    def __init__(self, ladder: Ladder, data: Any = None) -> None:
        super().__init__(data, auto_id="advancement-%s")
        self.ladder = ladder
        label = show(say("Play with experience and levels"))
        self.fields["is_on"] = forms.BooleanField(label=label, required=False, initial=ladder.rules.is_on)
        for level in LEVELS:
            self._number(
                f"level-{level}",
                say("Level %(level)s", level=level),
                ladder.needed_after(level - 1),
                1,
                MOST_EXPERIENCE,
            )
            self.fields[f"level-{level}"].required = level == LEVELS[0]
        for key, gain in ladder.advancement.gains.items():
            rate = ladder.rate(key)
            self._number(f"{key}-amount", say("How many"), rate.amount, 0, MOST_OF_A_GAIN)
            self._number(f"{key}-every", say("Every … levels"), rate.every, 1, HIGHEST_LEVEL)
            if gain.rate.ceiling:
                self._number(f"{key}-ceiling", say("Up to"), rate.ceiling, 1, HIGHEST_CEILING)

    def _number(self, name: str, label: Phrase, initial: int | None, least: int, most: int) -> None:
        self.fields[name] = forms.IntegerField(label=show(label), initial=initial, min_value=least, max_value=most)

    def thresholds(self) -> list[BoundField]:
        return [self[f"level-{level}"] for level in LEVELS]

    def gains(self) -> list[tuple[Phrase, list[BoundField]]]:
        return [
            (gain.label, [self[name] for name in self.fields if name.startswith(f"{key}-")])
            for key, gain in self.ladder.advancement.gains.items()
        ]

    def clean(self) -> None:
        for level in LEVELS[1:]:
            if self.cleaned_data.get(f"level-{level}") and self.cleaned_data.get(f"level-{level - 1}", 1) is None:
                raise forms.ValidationError(
                    show(say("Level %(level)s is blank, and a later one is not.", level=level - 1))
                )

    def rules(self) -> HouseRules:
        typed = self.cleaned_data
        rates = {
            key: Rate(typed[f"{key}-amount"], typed[f"{key}-every"], typed.get(f"{key}-ceiling", 0))
            for key in self.ladder.advancement.gains
        }
        thresholds = [typed[f"level-{level}"] for level in LEVELS if typed[f"level-{level}"]]
        return HouseRules(typed["is_on"], thresholds, rates)
