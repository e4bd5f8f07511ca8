"""Attacks, tests and saving throws: their words, their dice and their arithmetic."""

from combat.rules.bruxos.blow import Blow, Natural
from combat.rules.bruxos.events import RollAsked
from combat.rules.bruxos.formula import Throw
from combat.rules.bruxos.ground import Scatter
from combat.rules.bruxos.state import Call, Hurdle
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.trials import Save, Trial
from combat.rules.bruxos.words.effects import attribute_test, saving_throw
from combat.rules.glossary import with_minus
from combat.rules.prose import (
    Faces,
    Span,
    Words,
    bold,
    bracketed,
    labelled,
    listed,
    lowered,
    small,
    spaced,
    styled,
    together,
)
from combat.rules.results import Working, by_the_gm, faces_in_brackets, verdict
from combat.rules.words import Phrase, say

term = GLOSSARY.term


def thrown(throw: Throw, state: str = "") -> Faces:
    return Faces(throw.faces, throw.sides, state)


def blind_roll(attribute: str) -> Words:
    return term("save") if attribute == "save" else spaced(say("Test of"), term(attribute))


def call_title(call: Call, is_gm: bool) -> Words:
    if not call.is_hidden:
        return asked_roll(call)
    return spaced(asked_roll(call), styled("tag", say("Hidden difficulty"))) if is_gm else blind_roll(call.attribute)


def asked_roll(call: Call | RollAsked) -> Span:
    if call.attribute == "save":
        return saving_throw(call.against)
    return attribute_test(call.attribute, call.difficulty)


def whose_way(hurdle: Hurdle) -> Phrase:
    return say("In the quarry's way") if hurdle.is_for_quarry else say("In the pursuers' way")


def hurdle_test(hurdle: Hurdle) -> Span:
    return attribute_test(hurdle.attribute, hurdle.difficulty)


def trial(tried: Trial) -> Span:
    what = term("rescue" if tried.purpose == "rescue" else tried.attribute)
    purpose = None if tried.purpose in ("test", "rescue") else lowered(term(tried.purpose))
    subject = spaced(what, bracketed(listed([lowered(term(tried.difficulty)), purpose], "; ")))
    result = styled("outcome", verdict(tried.success, is_ruled=not tried.throw))
    return labelled(listed([bold(tried.name), subject]), styled("rolled", _trial_throw(tried), result))


def _trial_throw(tried: Trial) -> Words:
    if not tried.throw:
        return None
    total = tried.throw.total if tried.score is None else _against(tried.throw.total, tried.score)
    return spaced(thrown(tried.throw), styled("outcome", total))


def save(saved: Save) -> Span:
    subject = listed([bold(saved.name), term("save")])
    result = styled("outcome", verdict(saved.success, is_ruled=not saved.total))
    if not saved.total:
        return labelled(subject, styled("rolled", result))
    total = styled("outcome", _against(saved.total.total, saved.against))
    arithmetic = small(GLOSSARY.sum(saved.total)) if len(saved.total.parts) > 1 else None
    return labelled(subject, styled("rolled", Faces([saved.face], 20), total, result), arithmetic)


def _against(total: int, needed: int) -> Phrase:
    return say("%(total)s against %(needed)s", total=with_minus(total), needed=needed)


def hit_or_miss(blow: Blow) -> Span:
    ruled = by_the_gm(bool(blow.roll and blow.roll.is_ruled))
    return styled("hits" if blow.hits else "misses", together(spaced(_hit_or_miss(blow), ruled), "."))


def _hit_or_miss(blow: Blow) -> Phrase:
    if blow.scatter or not (blow.at or blow.hits):
        return say("%(name)s misses the mark", name=blow.name)
    if not blow.at:
        return say("%(name)s hits an empty spot", name=blow.name)
    if blow.hits:
        return say("%(name)s hits %(target)s", name=blow.name, target=listed(blow.at))
    if blow.block:
        return say("%(target)s blocks the blow of %(name)s", name=blow.name, target=listed(blow.at))
    return say("%(name)s misses %(target)s", name=blow.name, target=listed(blow.at))


def attack(blow: Blow) -> Words:
    if not blow.roll:
        return ""
    face = Faces([blow.roll.face], 20, blow.natural.table if blow.natural else "")
    total, needed = with_minus(blow.roll.total.total), blow.roll.needed.total
    return spaced(face, styled("needed", styled("total", total), say("against %(needed)s", needed=needed)))


def damage_dice(blow: Blow) -> Span:
    return spaced(*(thrown(throw, "harm") for throw in blow.throws))


def remarks(blow: Blow) -> list[Span]:
    """What was out of the ordinary."""
    said = [
        styled("", together(say("Extra attack"), ".")) if blow.is_extra else None,
        styled("grave", together(say("Meant for %(name)s", name=blow.meant_for), ".")) if blow.meant_for else None,
        _natural(blow.natural) if blow.natural else None,
        styled("", scatter(blow.scatter)) if blow.scatter else None,
    ]
    return [each for each in said if each]


def _natural(rolled: Natural) -> Span:
    return styled(f"natural {rolled.table}", bold(term(rolled.table)), thrown(rolled.throw, "dark"), row(rolled))


def row(rolled: Natural) -> Phrase:
    return say("row %(result)s", result=with_minus(rolled.result.total))


def scatter(missed: Scatter) -> Phrase:
    return say("It lands %(metres)s m off, towards %(hour)s o'clock.", metres=missed.metres, hour=missed.hour)


def blow_workings(blow: Blow) -> list[Working]:
    workings = []
    if blow.scrum:
        lot = say("Drawn among the %(count)s in that melee.", count=blow.scrum)
        workings.append(Working("shooting", term("lot"), lot))
    if blow.roll:
        workings.append(Working("attack", term("attack_roll"), GLOSSARY.sum(blow.roll.total)))
        if blow.roll.needed.parts[0].term == "armour":
            workings.append(Working("sheet", term("armour_class"), GLOSSARY.sum(blow.roll.needed)))
        else:
            workings.append(Working("area", say("Difficulty"), GLOSSARY.sum(blow.roll.needed)))
    if blow.block:
        workings.append(Working("attack", term("block"), faces_in_brackets(thrown(blow.block))))
    if blow.damage:
        workings.append(Working("attack", term("damage"), GLOSSARY.sum(blow.damage)))
    if blow.natural:
        workings.append(Working("naturals", term(blow.natural.table), GLOSSARY.sum(blow.natural.result)))
    return workings
