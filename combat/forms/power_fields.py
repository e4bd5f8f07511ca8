"""The fields of a power's editor, and which of them apply."""

from collections.abc import Callable, Mapping
from typing import Any

from annotated_types import Interval
from django import forms

from combat.forms.campaign import LongText
from combat.rules.catalogue import Catalogue
from combat.rules.fields import note_on
from combat.rules.powers.flaws import LONGEST_TEXT
from combat.rules.powers.power import AMONG, PERIODS, WHENS, WHOMS, Power, PowerEffect
from combat.rules.powers.vocabulary import AMOUNT, EffectKind, Vocabulary
from combat.rules.typed_text import one_line
from combat.rules.words import Phrase, Text, say
from combat.wording import show

ROWS = (
    ("when", "only", "with_action"),
    ("whom", "among", "count", "radius", "metres"),
    ("uses", "per", "recharge", "cost", "cost_score"),
    ("test", "difficulty", "resisted_by", "save", "save_difficulty", "save_halves"),
)
NO_LIMIT = say("No limit")


class Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class Figure(forms.IntegerField):
    """Empty is 0. It is typed as text, since a number field would silently drop what it cannot read."""

    widget = forms.TextInput

    def to_python(self, value: Any) -> int:
        return super().to_python(one_line(str(value or "")).removesuffix("m").strip()) or 0


def figure(label: Phrase | Text, least: Any, most: Any, if_empty: Phrase | str = "0") -> forms.Field:
    typed = forms.TextInput({"inputmode": "numeric", "placeholder": show(if_empty), "autocomplete": "off"})
    return Figure(label=show(label), min_value=least, max_value=most, required=False, widget=typed)


def _figure_of(shape: Any, name: str, label: Phrase, if_empty: Phrase | str = "0") -> forms.Field:
    bounds = note_on(shape.__dataclass_fields__[name].type, Interval)
    assert bounds
    return figure(label, bounds.ge, bounds.le, if_empty)


def _choice(label: Phrase, options: Mapping[Any, Phrase | Text], coerce: Callable[[Any], Any] = str) -> forms.Field:
    choices = [(key, show(name)) for key, name in options.items()]
    return forms.TypedChoiceField(label=show(label), choices=choices, coerce=coerce, required=False)


def _tick(label: Phrase) -> forms.Field:
    return forms.BooleanField(label=show(label), required=False)


def entry_fields() -> dict[str, forms.Field]:
    return {
        "name": Line(label=show(say("Name of the power")), max_length=60, required=False),
        "description": LongText(
            label=show(say("Description")), max_length=500, required=False, widget=forms.Textarea({"rows": 1})
        ),
        "secret": _tick(say("Secret")),
    }


def power_fields(
    vocabulary: Vocabulary, catalogue: Catalogue, whens: tuple[str, ...], former: Power
) -> dict[str, forms.Field]:
    """A retired skill stays on offer only to a power that already names it."""
    named = (former.test, former.resisted_by, former.save)
    rated = {
        key: entry.name
        for key, entry in catalogue.entries.items()
        if isinstance(entry, vocabulary.rated) and (not entry.retired or key in named)
    }
    difficulty = _figure_of(Power, "difficulty", say("Difficulty"))
    if vocabulary.difficulties:
        difficulty = _choice(say("Difficulty"), vocabulary.difficulties, int)
    return {
        "when": _choice(say("When it works"), {when: WHENS[when] for when in whens}),
        "only": _choice(say("Only when"), {"": say("Any time"), **vocabulary.circumstances}),
        "with_action": _tick(say("Goes with an action")),
        "whom": _choice(say("On whom"), WHOMS),
        "among": _choice(say("Among"), AMONG),
        "count": _figure_of(Power, "count", say("How many targets"), ""),
        "radius": _figure_of(Power, "radius", say("Radius (m)"), ""),
        "metres": _figure_of(Power, "metres", say("Range (m)"), "—"),
        "uses": _figure_of(Power, "uses", say("Uses"), NO_LIMIT),
        "per": _choice(say("Counted for"), PERIODS),
        "recharge": _figure_of(Power, "recharge", say("Recharge (rounds)")),
        "cost": _figure_of(Power, "cost", say("Cost")),
        "cost_score": _choice(say("Paid in"), vocabulary.costs),
        "test": _choice(say("The user's test"), {"": say("No test"), **vocabulary.tests, **rated}),
        "difficulty": difficulty,
        "resisted_by": _choice(say("Resisted by"), {"": "—", **vocabulary.tests, **rated}),
        "save": _choice(say("The target's save"), {"": say("No save"), **vocabulary.saves, **rated}),
        "save_difficulty": _figure_of(Power, "save_difficulty", vocabulary.save_label),
        "save_halves": _tick(say("A save only halves the harm")),
    }


def effect_fields(
    vocabulary: Vocabulary, when: str, kind: EffectKind | None, npcs: Mapping[str, Text]
) -> dict[str, forms.Field]:
    """An effect that does not suit the moment is offered only if it is the chosen one, for the flaw to explain."""
    suited = {key: each.label for key, each in vocabulary.effects.items() if when in each.whens or each is kind}
    amount = forms.TextInput({"autocomplete": "off", "placeholder": "1d6" if kind and kind.amount == "dice" else ""})
    text_label = kind.text if kind and kind.text else say("Text")
    return {
        "does": _choice(say("Effect"), {"": say("Choose…"), **suited}),
        "amount": Line(label=show(kind.amount_label if kind else AMOUNT), max_length=12, required=False, widget=amount),
        "score": _choice(say("Of what"), kind.scores if kind else {}),
        "text": Line(label=show(text_label), max_length=LONGEST_TEXT, required=False),
        "rounds": _figure_of(PowerEffect, "rounds", say("Rounds"), say("Whole fight")),
        "npc": _choice(say("Who comes"), {"": say("Choose…"), **npcs}),
        "on_user": _tick(say("On the user instead")),
        "on_failure": _tick(say("On the user, if he fails the test")),
    }


def asked_of_power(vocabulary: Vocabulary, sent: Callable[[str], str], deeds: set[str]) -> set[str]:
    """A power that only calls NPCs has no target, unless it goes with a blow."""
    when = sent("when")
    goes_with_a_blow = when in ("hitting", "being_hit") or (when == "declared" and bool(sent("with_action")))
    has_targets = deeds != {"call"} or goes_with_a_blow
    whom = sent("whom") if has_targets else "self"
    is_used = when != "always"
    is_other_party = whom == "one" and when in ("hitting", "being_hit")
    is_tested = is_used and bool(sent("test"))
    can_be_saved_against = is_used and whom != "self"
    is_saved_against = can_be_saved_against and bool(sent("save"))
    applies = {
        "when": True,
        "only": bool(vocabulary.circumstances),
        "with_action": when == "declared",
        "whom": has_targets,
        "among": whom in ("one", "several", "area") and not is_other_party,
        "count": whom == "several",
        "radius": whom == "area",
        "metres": whom != "self",
        "uses": is_used,
        "per": is_used and _is_some(sent("uses")),
        "recharge": is_used,
        "cost": is_used,
        "cost_score": is_used and _is_some(sent("cost")),
        "test": is_used,
        "difficulty": is_tested,
        "resisted_by": is_tested and vocabulary.can_be_resisted,
        "save": can_be_saved_against,
        "save_difficulty": is_saved_against,
        "save_halves": is_saved_against,
    }
    return {name for name, does_apply in applies.items() if does_apply}


def asked_of_effect(kind: EffectKind | None, whom: str, is_tested: bool) -> set[str]:
    if kind is None:
        return {"does"}
    applies = {
        "does": True,
        "amount": kind.amount != "none",
        "score": bool(kind.scores),
        "text": kind.text is not None,
        "rounds": kind.lasts,
        "npc": kind.names_npc,
        "on_user": whom != "self" and not kind.is_users,
        "on_failure": is_tested,
    }
    return {name for name, does_apply in applies.items() if does_apply}


def _is_some(typed: str) -> bool:
    return bool(typed.strip().lstrip("0"))
