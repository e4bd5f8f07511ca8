"""A draft's steps, and what each of them shows."""

from dataclasses import dataclass
from typing import Any

from combat.commands.heroes.making import obstacles
from combat.rules.catalogue import Entry, references
from combat.rules.creation import Figures, Group
from combat.rules.faces import all_faces
from combat.rules.powers.power import Powered
from combat.rules.powers.sentences import sentence_of
from combat.rules.prose import Words
from combat.rules.words import Phrase, say
from combat.store.drafts import Drafting

STEPS = {
    "name": (say("Name and face"), "user"),
    "archetype": (say("Archetype"), "drama"),
    "attributes": (say("Attributes"), "dices"),
    "gear": (say("Gear"), "sword"),
    "powers": (say("Powers"), "sparkles"),
    "review": (say("Review"), "check"),
}
STEPS_OF_GROUPS = ("attributes", "gear", "powers")
FIRST_FACES = 12


@dataclass
class Start:
    archetype: Entry | None
    is_chosen: bool
    strengths: Words
    brings: list[Entry]
    figures: Figures


def _what_it_does(drafting: Drafting, entry: Entry) -> Words:
    if isinstance(entry, Powered) and entry.power.effects:
        return sentence_of(entry.power, drafting.row.campaign.game.powers, drafting.making.catalogue)
    return None


def groups_of(drafting: Drafting, step: str) -> list[Group]:
    if step not in STEPS_OF_GROUPS:
        return []
    groups: list[Group] = getattr(drafting.creation, step)(drafting.making)
    for option in (option for group in groups for option in group.options):
        option.note = option.note or _what_it_does(drafting, option.entry)
    return [group for group in groups if group.dials or group.options]


def steps_of(drafting: Drafting) -> list[str]:
    """A step with nothing to choose is left out."""
    empty = [step for step in STEPS_OF_GROUPS if not groups_of(drafting, step)]
    if not drafting.archetypes:
        empty.append("archetype")
    return [step for step in STEPS if step not in empty]


def _start(drafting: Drafting, archetype: Entry | None) -> Start:
    creation, making = drafting.creation, drafting.started_as(archetype)
    named = making.catalogue.pick(Entry, references(making.sheet))
    rated = {key for each in vars(making.sheet).values() if isinstance(each, dict) for key in each}
    return Start(
        archetype,
        is_chosen=archetype is drafting.archetype,
        strengths=creation.strengths(archetype) if archetype else None,
        brings=[each for each in named if each.key not in rated],
        figures=creation.figures(making),
    )


def _faces(drafting: Drafting) -> dict[str, Any]:
    faces = list(all_faces().values())
    first = [face for place, face in enumerate(faces) if place < FIRST_FACES or face.key == drafting.row.face]
    return {"first_faces": first, "more_faces": [face for face in faces if face not in first]}


def _review(drafting: Drafting) -> dict[str, Any]:
    chosen, unspent = [], dict[str, Phrase]()
    for step in STEPS_OF_GROUPS:
        for group in groups_of(drafting, step):
            points = group.allowance
            if points and points.is_points and points.left > 0:
                unspent[points.label.message] = say("%(what)s: %(count)s left", what=points.label, count=points.left)
            group.dials = [each for each in group.dials if each.value]
            group.options = [each for each in group.options if each.is_chosen]
            if group.dials or group.options:
                chosen.append(group)
    return {"chosen": chosen, "unspent": list(unspent.values()), "obstacles": obstacles(drafting)}


def shown_at(drafting: Drafting, step: str) -> dict[str, Any]:
    if step == "name":
        return _faces(drafting)
    if step == "archetype":
        return {"starts": [_start(drafting, each) for each in (*drafting.archetypes, None)]}
    if step == "review":
        return _review(drafting)
    return {"groups": groups_of(drafting, step), "is_for_dice": step == "attributes" and drafting.throws is not None}
