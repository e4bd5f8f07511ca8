"""What came of a round, in sentences with a subject. The stage, the log and a screen reader all use them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from combat.rules.astellas.bouts import Bout, bouts_of
from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.reckoning import COSTS, Account, Hit, Share, accounts
from combat.rules.astellas.terms import GLOSSARY, SCORES
from combat.rules.astellas.words.notes import GRAVE, new_wound, note
from combat.rules.prose import (
    Altered,
    Paragraph,
    Words,
    bold,
    bracketed,
    labelled,
    listed,
    paragraph,
    say_count,
    spaced,
)
from combat.rules.words import Phrase, Text, say

CROWD = 9  # fighters in bouts
# Known before any die lands, so they come first, and a round that stops for a choice shows them.
PRELUDES = (
    *("void", "caught_in_melee", "technique_idle"),
    *("takes_up", "concedes", "unopposed", "leader_tests", "tests_alone"),
)
FALLS_AND_GIVES_UP = {
    "falls_wounded": say("%(who)s falls from the wound and gives up."),
    "falls_exhausted": say("%(who)s falls from exhaustion and gives up."),
}
# By the gravest loss.
VERBS = {
    "health": say("%(who)s hurts %(name)s"),
    "vigor": say("%(who)s tires %(name)s"),
    "morale": say("%(who)s shakes %(name)s"),
}


@dataclass
class Report:
    bouts: list[tuple[Bout, list[Paragraph]]]
    footnotes: list[Paragraph]
    accounts: dict[str, Account]
    is_crowded: bool


def report(played: Exchange) -> Report:
    """In a crowd the costs are gathered at the foot, where they hide no blow."""
    (bouts, idle), reckoned = bouts_of(played), accounts(played)
    busy = [deed for bout in bouts for deed in bout.deeds]
    is_crowded = len(busy) >= CROWD
    told = []
    for bout in bouts:
        lines = [_noted(deed, each) for deed in bout.deeds for each in deed.notes if each.kind in PRELUDES]
        if played.reached == "done":
            lines += _blows(bout, reckoned, is_crowded)
            lines += [] if is_crowded else _costs(bout.deeds, reckoned)
            lines += [line for deed in bout.deeds for line in _aftermath(deed, reckoned[deed.who])]
        told.append((bout, lines))
    costs = _costs(busy, reckoned) if is_crowded else []
    return Report(told, costs + _idlers(idle) + _ordered(played), reckoned, is_crowded)


def _blows(bout: Bout, reckoned: dict[str, Account], is_crowded: bool) -> list[Paragraph]:
    """A blow is told where its victim stands, so that his fall comes after all that caused it.

    In a crowd, misses are told only where nothing else shows that the round is over.
    """
    hits = _hits([(hit, deed) for deed in bout.right + bout.left for hit in reckoned[deed.who].hits])
    if not hits:
        return _misses(bout)
    return hits if is_crowded else hits + _misses(bout, style="minor")


def _idlers(deeds: list[Deed]) -> list[Paragraph]:
    """One line for all those to whom nothing happened."""
    defending, waiting = ([deed.name for deed in deeds if deed.action == action] for action in ("defend", "wait"))
    said: list[Words] = []
    if defending:
        said.append(
            say_count("%(names)s only defends.", "%(names)s only defend.", len(defending), names=_all(defending))
        )
    if waiting:
        said.append(say_count("%(names)s waits.", "%(names)s wait.", len(waiting), names=_all(waiting)))
    return [paragraph(*said, style="minor")] if said else []


def _ordered(played: Exchange) -> list[Paragraph]:
    names = [deed.name for deed in played.deeds.values() if any(each.kind == "ordered" for each in deed.notes)]
    return [paragraph(note(Note("ordered"), _all(names)), style="minor")] if names else []


def _all(names: Sequence[Text]) -> Words:
    return say("%(names)s and %(last)s", names=listed(names[:-1]), last=names[-1]) if names[1:] else names[0]


def _noted(deed: Deed, each: Note) -> Paragraph:
    return paragraph(note(each, deed.name), style="grave" if each.kind in GRAVE else "")


def _hits(landed: list[tuple[Hit, Deed]]) -> list[Paragraph]:
    """An effect with no dice and no figures is told once, for all on whom it fell alike."""
    uses = [_bare_use(hit, victim) for hit, victim in landed]
    lines = []
    for place, ((hit, victim), use) in enumerate(zip(landed, uses, strict=True)):
        if use is None:
            lines.append(_hit(hit, victim))
        elif use not in uses[:place]:
            names = _all([deed.name for (_, deed), other in zip(landed, uses, strict=True) if other == use])
            told = say("%(who)s uses %(effect)s on %(name)s.", who=hit.by.name, effect=use.effects, name=names)
            lines.append(paragraph(bold(told)))
    return lines


class Use(NamedTuple):
    by: str
    effects: Words


def _bare_use(hit: Hit, victim: Deed) -> Use | None:
    if hit.has_dice or _figures(hit):
        return None
    return Use(hit.by.who, listed(_with_marks(name, victim) for name in hit.effects))


def _figures(hit: Hit) -> list[Words]:
    changes = [GLOSSARY.change(score, hit.changes[score]) for score in SCORES if hit.changes.get(score)]
    return [*changes, *map(new_wound, hit.wounds)]


def _hit(hit: Hit, victim: Deed) -> Paragraph:
    figures = _figures(hit)
    stray = bracketed(say("Stray shot")) if hit.is_stray else None
    effects = [_effect(name, victim) for name in hit.effects]
    told = labelled(bold(_verb(hit, victim)), listed(figures)) if figures else _in_vain(hit, victim)
    return paragraph(listed([spaced(told, stray), *effects], " · "))


def _verb(hit: Hit, victim: Deed) -> Phrase:
    lost = [verb for score, verb in VERBS.items() if hit.changes.get(score, 0) < 0]
    gravest = [say("%(who)s badly wounds %(name)s")] if hit.wounds else lost
    verb = gravest[0] if gravest else say("%(who)s helps %(name)s")
    return Phrase(verb.message, {"who": hit.by.name, "name": victim.name})


def _in_vain(hit: Hit, victim: Deed) -> Words:
    score = GLOSSARY.term("health" if "health" in hit.changes else "vigor")
    return say(
        "%(who)s hits %(name)s, who has no more %(score)s to lose", who=hit.by.name, name=victim.name, score=score
    )


def _effect(name: Text, victim: Deed) -> Words:
    if [mark.does for mark in victim.marks if mark.name == name] == ["loosen_shield"]:
        return say("loosens the shield")
    return _with_marks(name, victim)


def _with_marks(name: Text, victim: Deed) -> Words:
    """Such as Daze (−2d6). What it took from a score is among the figures."""
    amounts = {mark.does: mark.amount for mark in victim.marks if mark.name == name}
    lasting: list[Words] = []
    if "lose_dice" in amounts:
        lasting.append(f"−{amounts['lose_dice']}d6")
    if "lose_cover" in amounts:
        lasting.append(spaced(f"−{amounts['lose_cover']}", GLOSSARY.term("cover")))
    if "gain_dice" in amounts:
        lasting.append(f"+{amounts['gain_dice']}d6")
    if "gain_cover" in amounts:
        lasting.append(spaced(f"+{amounts['gain_cover']}", GLOSSARY.term("cover")))
    return spaced(name, bracketed(listed(lasting)) if lasting else None)


def _misses(bout: Bout, style: str = "") -> list[Paragraph]:
    names = [deed.name for deed in bout.deeds if deed.strikes and not _has_landed(deed)]
    if not names:
        return []
    words = say_count("%(names)s hits nobody.", "%(names)s hit nobody.", len(names), names=_all(names))
    return [paragraph(words, style=style)]


def _has_landed(deed: Deed) -> bool:
    return any(pool.live() for pool in (deed.pool, deed.strays) if pool)


def _costs(deeds: list[Deed], reckoned: dict[str, Account]) -> list[Paragraph]:
    """Those who paid the same for the same thing share a sentence."""
    costs: list[Share] = []
    payers: list[list[Text]] = []
    for deed in deeds:
        for share in (each for each in reckoned[deed.who].own if each.term in COSTS):
            if share not in costs:
                costs.append(share)
                payers.append([])
            payers[costs.index(share)].append(deed.name)
    return [_spent(share, names) for share, names in zip(costs, payers, strict=True)]


def _spent(share: Share, names: list[Text]) -> Paragraph:
    words = say_count(
        "%(names)s spends %(amount)s %(score)s (%(cause)s)",
        "%(names)s spend %(amount)s %(score)s each (%(cause)s)",
        len(names),
        names=_all(names),
        **_blanks(share),
    )
    return paragraph(words, style="minor")


def _blanks(share: Share) -> dict[str, object]:
    cause = share.name or GLOSSARY.term(share.term)
    return {"amount": abs(share.amount), "score": GLOSSARY.term(share.score), "cause": cause}


def _aftermath(deed: Deed, account: Account) -> list[Paragraph]:
    told = [_noted(deed, each) for each in deed.notes if each.kind == "rallies"]
    told += [_own(deed, share) for share in account.own if share.term not in (*COSTS, "fall")]
    told += [_on_himself(deed, name) for name in _own_marks(deed)]
    told_elsewhere = [*PRELUDES, "ordered", "effect", "rallies"]
    if any(each.kind in FALLS_AND_GIVES_UP for each in deed.notes):
        told_elsewhere.append("gives_up")
    for each in deed.notes:
        if each.kind in FALLS_AND_GIVES_UP:
            told.append(_fall(deed, each, account))
        elif each.kind not in told_elsewhere:
            told.append(_noted(deed, each))
    return told


def _own_marks(deed: Deed) -> list[Text]:
    """The names of those that he gave himself, which nobody's blow tells. An older entry has none."""
    if not hasattr(deed, "landings"):
        return []
    told = [each.name for each in deed.landings]
    names: list[Text] = []
    for mark in deed.marks:
        if mark.does != "condition" and mark.name not in (*told, *names):
            names.append(mark.name)
    return names


def _on_himself(deed: Deed, name: Text) -> Paragraph:
    return paragraph(labelled(deed.name, _with_marks(name, deed)))


def _own(deed: Deed, share: Share) -> Paragraph:
    if share.amount > 0:
        return paragraph(say("%(who)s regains %(amount)s %(score)s (%(cause)s)", who=deed.name, **_blanks(share)))
    return paragraph(say("%(who)s loses %(amount)s %(score)s (%(cause)s)", who=deed.name, **_blanks(share)))


def _fall(deed: Deed, fall: Note, account: Account) -> Paragraph:
    words = note(fall, deed.name)
    if any(each.kind == "gives_up" for each in deed.notes):
        words = Phrase(FALLS_AND_GIVES_UP[fall.kind].message, {"who": deed.name})
    if lost := [GLOSSARY.change(each.score, each.amount) for each in account.own if each.term == "fall"]:
        words = labelled(Altered(words, lambda sentence: sentence.removesuffix(".")), *lost)
    return paragraph(words, style="grave")
