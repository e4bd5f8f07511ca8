"""The words for characters, inventories, handouts and files."""

from combat.commands import events
from combat.narration.treasure import things
from combat.rules.prose import Altered, Icon, Paragraph, Span, bold, labelled, listed, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

LONGEST_LIST = 300

WORDINGS = Wordings()
sentence = WORDINGS.sentence

sentence(events.Exported, say("The GM exported the campaign, with this fight's sealed declarations."))
sentence(events.RulingsChanged, say("The campaign's rulings were changed."), "scale", "ruling")
sentence(events.NotesWritten, say("Notes changed: %(name)s."))
sentence(events.HandoutHidden, say("Hidden again: %(name)s."), "eye-off")


@WORDINGS.add
def _created(facts: events.Created) -> Paragraph:
    if hasattr(facts, "by"):
        return paragraph(say("%(by)s created %(name)s.", by=facts.by, name=facts.name))
    return paragraph(say("Created: %(name)s.", name=facts.name))


@WORDINGS.add
def _edited(facts: events.Edited) -> Paragraph:
    if hasattr(facts, "by"):
        return paragraph(say("%(by)s edited %(name)s.", by=facts.by, name=facts.name))
    return paragraph(say("Edited: %(name)s.", name=facts.name))


@WORDINGS.add
def _retired(facts: events.Retired) -> Paragraph:
    if facts.on:
        return paragraph(say("Retired: %(name)s.", name=facts.name))
    return paragraph(say("Brought back: %(name)s.", name=facts.name))


@WORDINGS.add
def _copied(facts: events.Copied) -> Paragraph:
    return paragraph(say("Copied from another campaign: %(names)s.", names=listed([facts.name, *facts.brought])))


@WORDINGS.add
def _imported(facts: events.Imported) -> Paragraph:
    return paragraph(say("Imported: %(names)s.", names=Altered(listed(facts.names), _cut_short)))


def _cut_short(names: str) -> str:
    if len(names) <= LONGEST_LIST:
        return names
    return names[: LONGEST_LIST - 3].rsplit(" ", 1)[0] + "..."


@WORDINGS.add
def _handout_shown(facts: events.HandoutShown) -> Paragraph:
    link = Span([facts.name], tag="a", attributes=[("href", f"handouts/{facts.key}/")])
    return paragraph(Icon("scroll"), say("The GM shows:"), link, is_toast=True)


@WORDINGS.add
def _item_counted(facts: events.ItemCounted) -> Paragraph:
    before = facts.total - facts.by
    return paragraph(Icon("backpack"), labelled(listed([facts.name, facts.item]), before, "→", bold(facts.total)))


@WORDINGS.add
def _item_equipped(facts: events.ItemEquipped) -> Paragraph:
    if facts.on:
        return paragraph(Icon("backpack"), say("%(name)s equips: %(item)s.", name=facts.name, item=facts.item))
    return paragraph(Icon("backpack"), say("%(name)s unequips: %(item)s.", name=facts.name, item=facts.item))


@WORDINGS.add
def _item_given(facts: events.ItemGiven) -> Paragraph:
    words = say("%(name)s hands to %(to)s: %(things)s.", name=facts.name, to=facts.to, things=things(facts.items))
    return paragraph(Icon("backpack"), words, is_toast=True)


@WORDINGS.add
def _looted(facts: events.Looted) -> Paragraph:
    taken = things(facts.items)
    words = say("%(name)s takes from %(source)s: %(things)s.", name=facts.name, source=facts.source, things=taken)
    return paragraph(Icon("hand-coins"), words, is_toast=True)


@WORDINGS.add
def _loot_offered(facts: events.LootOffered) -> Paragraph:
    if facts.on:
        words = say("Open to looting: %(names)s.", names=listed(facts.names))
    else:
        words = say("No longer open to looting: %(names)s.", names=listed(facts.names))
    return paragraph(Icon("hand-coins"), words, is_toast=True)
