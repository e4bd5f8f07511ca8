"""The first draft of an evening's recap, in Markdown. It reads only what the whole table was told, and still stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from textwrap import shorten
from typing import Any, NamedTuple

from combat.commands import events
from combat.commands.pins.events import Sprung
from combat.commands.treasure.events import CoinsSplit, Stashed, TakenOut
from combat.commands.village.events import BackdropSet
from combat.models import Campaign, Evening
from combat.narration.events import StoredEvent, facts_of
from combat.narration.text import as_text
from combat.narration.treasure import things
from combat.notes.links import KIND_WORDS
from combat.rules.events import Summary
from combat.rules.prose import Words, bracketed, labelled, listed, lowered, say_count, spaced, together
from combat.rules.results import ending
from combat.rules.scene import PARTY
from combat.rules.summaries import Veteran, veterans_of
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say
from combat.screens import log
from combat.store import evenings
from combat.store.fight_names import fight_names
from combat.store.table import Table

# Together they keep a draft within the length of a page.
MOST_LINES, LONGEST_LINE = 30, 240
LOOT = (events.Looted.kind, TakenOut.kind, Stashed.kind, CoinsSplit.kind)
KINDS = (Summary.kind, BackdropSet.kind, Sprung.kind, events.HandoutShown.kind, *LOOT)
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
    fights = [(summary, names.get(fight)) for summary, fight in facts(Summary.kind) if _was_fought(summary)]
    places = [*(each.place for each, _ in facts(BackdropSet.kind)), *maps]
    still_shown = dict(campaign.handouts.readable(is_gm=False).values_list("key", "name"))
    handouts = [still_shown[each.key] for each, _ in facts(events.HandoutShown.kind) if each.key in still_shown]
    sections = [
        _section(say("Places"), dict.fromkeys(places)),
        _section(say("Fights"), [*(_fight(campaign, *each) for each in fights), _unfinished(campaign, evening)]),
        _section(say("Traps"), [labelled(each.trap, listed(each.names)) for each, _ in facts(Sprung.kind)]),
        _section(say("Who fell"), _falls(campaign, evening, fights)),
        _section(say("Loot"), _loot(event for event, _ in happened if _is_loot(event))),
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


def _loot(takings: Iterable[StoredEvent]) -> Iterator[Words]:
    """One line for each chest or body, however many hands emptied it."""
    by_source: dict[str, Counter[str]] = defaultdict(Counter)
    for event in takings:
        facts = event["facts"]
        source = as_text(facts["source"] if "source" in facts else listed(facts["sources"]))
        for item in facts["items"]:
            by_source[source][as_text(item["name"])] += item["quantity"]
    for source, found in by_source.items():
        yield labelled(source, things([{"name": name, "quantity": count} for name, count in found.items()]))


def _was_fought(summary: Summary) -> bool:
    """Not one that was mustered and called off."""
    return bool(summary.rounds or summary.winner)


def _fight(campaign: Campaign, summary: Summary, name: Words) -> Words:
    foes = [each for each in veterans_of(summary, campaign.game.glossary) if each.side != PARTY]
    length = say_count("After %(count)s round.", "After %(count)s rounds.", summary.rounds) if summary.rounds else None
    against = together(say("Against %(foes)s", foes=listed(map(_with_fate, foes))), ".") if foes else None
    return spaced(together(name, ".") if name else None, together(ending(summary), "."), length, against)


def _with_fate(veteran: Veteran) -> Words:
    return spaced(veteran.name, None if veteran.is_standing else bracketed(lowered(veteran.fate)))


def _falls(campaign: Campaign, evening: Evening, fights: Sequence[tuple[Summary, Words]]) -> Iterator[Words]:
    """Those who were down as a fight ended, and then those whom the roster shows down for any other cause."""
    glossary, told = campaign.game.glossary, []
    for summary, name in fights:
        for each in veterans_of(summary, glossary):
            if each.side == PARTY and not each.is_standing:
                told.append((each.who, each.fate))
                yield labelled(each.name, lowered(each.fate), bracketed(name) if name else None)
    if not evening.last_entry:
        scene = Table.load(campaign.pk).scene
        for hero in scene.party():
            card = campaign.game.card(scene, Viewer(), hero.key)
            if card.is_down and (hero.key, fate := glossary.term(card.status)) not in told:
                yield labelled(card.name, lowered(fate))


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
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [as_text(say("and %(count)s more", count=len(lines) - MOST_LINES))]
    return f"## {as_text(title)}\n\n" + "".join(f"- {line}\n" for line in lines) if lines else ""
