"""The first draft of an evening's recap, in Markdown. It reads only what the whole table was told, and still stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from textwrap import shorten
from typing import Any, NamedTuple

from combat.commands import events
from combat.commands.growth.events import ExperienceAwarded
from combat.commands.pins.events import Sprung
from combat.commands.treasure.events import CoinsSplit, PutIn, Stashed, TakenOut
from combat.commands.village.events import BackdropSet
from combat.models import Campaign, Evening
from combat.narration.events import StoredEvent, facts_of
from combat.narration.text import as_text
from combat.narration.treasure import things
from combat.notes.links import KIND_WORDS
from combat.rules.events import Summary
from combat.rules.prose import Words, labelled, listed
from combat.rules.scene import PARTY
from combat.rules.words import Phrase, say
from combat.screens import log
from combat.store import evenings
from combat.store.fight_names import fight_names
from combat.transfer import recap_fights

# Together they keep a draft within the length of a page.
MOST_LINES, LONGEST_LINE, LONGEST_SECTION = 30, 2000, 8000
LOOT = (events.Looted.kind, TakenOut.kind, Stashed.kind, CoinsSplit.kind)
KINDS = (
    Summary.kind,
    BackdropSet.kind,
    Sprung.kind,
    events.HandoutShown.kind,
    PutIn.kind,
    ExperienceAwarded.kind,
    *LOOT,
)
MARKUP = re.compile(r"[\\`*_\[\]<>~|&]|^[#+=-]")


class Happening(NamedTuple):
    event: StoredEvent
    fight: str


def draft(campaign: Campaign, evening: Evening, maps: Sequence[str] = ()) -> str:
    """`maps` are the names that the GM has chosen to make public."""
    game, happened = campaign.game_key, list(_happenings(campaign, evening))

    def facts(kind: str) -> list[tuple[Any, str]]:
        return [(facts_of(game, event), fight) for event, fight in happened if event["kind"] == kind]

    names = fight_names(campaign)
    fights = [(summary, names.get(fight)) for summary, fight in facts(Summary.kind) if _took_place(summary)]
    places = [*(each.place for each, _ in facts(BackdropSet.kind)), *maps]
    still_shown = dict(campaign.handouts.readable(is_gm=False).values_list("key", "name"))
    handouts = [still_shown[each.key] for each, _ in facts(events.HandoutShown.kind) if each.key in still_shown]
    told = [recap_fights.outcome(campaign, *each) for each in fights]
    bands = recap_fights.bands(summary for summary, _ in fights)
    sections = [
        _section(say("Places"), dict.fromkeys(places)),
        _section(say("Fights"), [*told, _unfinished(campaign, evening)]),
        _section(say("Traps"), [labelled(each.trap, listed(each.names)) for each, _ in facts(Sprung.kind)]),
        _section(say("Who fell"), recap_fights.falls(campaign, evening, fights)),
        _section(say("Loot"), _loot((event for event, _ in happened), bands)),
        _section(say("Experience"), _experience(award for award, _ in facts(ExperienceAwarded.kind))),
        _section(say("Handouts"), dict.fromkeys(handouts), _as_handout),
    ]
    return "\n".join(filter(None, sections)) or as_text(say("A quiet evening, with no fights and no loot.")) + "\n"


def _happenings(campaign: Campaign, evening: Evening) -> Iterator[Happening]:
    standing = evenings.during(evening, log.readable(campaign, log.PUBLIC).filter(is_undone=False))
    for entry in evenings.telling_of(KINDS, standing).order_by("number").iterator(200):
        yield from (Happening(event, entry.fight) for event in log.events_for(entry, log.PUBLIC))


def _is_loot(event: StoredEvent) -> bool:
    """Not what the party only passed among its own."""
    facts = event["facts"]
    return event["kind"] in LOOT and not facts.get("is_stash") and facts.get("is_found", True)


def _loot(told: Iterable[StoredEvent], bands: Mapping[str, str]) -> Iterator[Words]:
    """One line for each chest or band of foes, however many hands emptied it. What was put back does not count."""
    by_source: dict[str, Counter[str]] = defaultdict(Counter)
    names = {}
    for event in told:
        facts = event["facts"]
        if event["kind"] == PutIn.kind:
            sources, sign = [facts["container"]], -1
        elif _is_loot(event):
            sources, sign = facts.get("sources") or [facts["source"]], 1
        else:
            continue
        source = ", ".join(dict.fromkeys(bands.get(each, each) for each in map(as_text, sources)))
        for item in facts["items"]:
            names[name := as_text(item["name"])] = item["name"]
            by_source[source][name] += sign * item["quantity"]
    for source, found in by_source.items():
        if kept := +found:
            yield labelled(source, things([{"name": names[name], "quantity": count} for name, count in kept.items()]))


def _experience(awards: Iterable[ExperienceAwarded]) -> list[Words]:
    """Those who gained the same share a line."""
    gains: Counter[str] = Counter()
    for earner in (each for award in awards for each in award.earners):
        gains[as_text(earner["name"])] += earner["after"] - earner["before"]
    by_gain = defaultdict(list)
    for name, gain in (+gains).items():
        by_gain[gain].append(name)
    return [labelled(listed(names), f"+{gain}") for gain, names in by_gain.items()]


def _took_place(summary: Summary) -> bool:
    """Not one that was called off with nobody to face."""
    has_foes = any(each["side"] != PARTY and each["status"] != "left" for each in summary.fighters)
    return bool(summary.rounds or summary.winner or has_foes)


def _unfinished(campaign: Campaign, evening: Evening) -> Words:
    is_cut_short = not evening.last_entry and campaign.fight.state
    return say("The evening ended in the middle of a fight.") if is_cut_short else None


def _as_words(line: str) -> str:
    """A name is only ever words, whatever signs it has."""
    return shorten(MARKUP.sub(r"\\\g<0>", line), LONGEST_LINE, placeholder=" …")


def _as_handout(name: str) -> str:
    return _as_words(name) if MARKUP.search(name) else f"[[{KIND_WORDS['handout'][0]}: {name}]]"


def _section(title: Phrase, items: Iterable[Words], written: Callable[[str], str] = _as_words) -> str:
    lines = [written(text) for each in items if (text := as_text(each))]
    fitting = sum(length <= LONGEST_SECTION for length in accumulate(map(len, lines[:MOST_LINES])))
    if len(lines) > fitting:
        lines[fitting:] = [as_text(say("and %(count)s more", count=len(lines) - fitting))]
    return f"## {as_text(title)}\n\n" + "".join(f"- {line}\n" for line in lines) if lines else ""
