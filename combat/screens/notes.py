"""A text as one seat reads it, and the passage that is being read to the table."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, TypedDict
from urllib.parse import urlencode

from combat.commands.chat.inline import DICE
from combat.commands.pins.tests import is_test
from combat.models import Page, Seat
from combat.notes.awards import Award, read_award
from combat.notes.links import Link
from combat.notes.passages import Passage, passages_of, public_text
from combat.rules.catalogue import Catalogue
from combat.rules.notation.formula import Mistake
from combat.rules.notation.parsing import parse
from combat.rules.words import Phrase, Text, say
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView
from combat.store.careers import career_of, ladder_of
from combat.store.changes import CAMPAIGN
from combat.store.equipment import catalogue_of
from combat.store.links import Directory, Target
from combat.store.table import Table

ICONS = {
    "page": "file-text",
    "encounter": "swords",
    "map": "map",
    "handout": "scroll",
    "container": "package",
    "table": "table",
    "villager": "contact",
    "npc": "paw-print",
    "trap": "triangle-alert",  # only as a pin
}
LEAVES = {
    "page": "notes/{}/",
    "encounter": "rooms/{}/",
    "handout": "adventures/handouts/{}/",
    "container": "treasure/containers/{}/",
    "table": "treasure/tables/{}/",
    "villager": "village/{}/",
    "npc": "notes/npcs/{}/",
}


class Deed(NamedTuple):
    """What the GM can do from a link, without opening it."""

    label: Phrase
    command: str
    values: dict[str, str | int | list[str]]


class ShownLink(NamedTuple):
    words: Text
    icon: str = ""
    leaf: str = ""
    deed: Deed | None = None
    is_dice: bool = False
    outcome: Phrase | None = None  # stands in place of a deed that has been done


def _deed_for(target: Target) -> Deed | None:
    return {
        "encounter": Deed(say("Start"), "start_encounter", {"encounter": target.key}),
        "map": Deed(say("Show"), "show_map", {"map": target.key}),
        "handout": Deed(say("Show"), "move_handout", {"handout": target.key, "does": "show"}),
        "table": Deed(say("Roll"), "roll_on_table", {"table": target.key}),
    }.get(target.kind)


def _is_dice(words: str) -> bool:
    try:
        return bool(DICE.search(words) and parse(words))
    except Mistake:
        return False


@dataclass
class Reading:
    seat: Seat
    passages: list[Passage]
    page: Page | None
    directory: Directory

    @property
    def can_roll(self) -> bool:
        return self.seat.role != Seat.Role.SPECTATOR

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.seat.campaign)

    @cached_property
    def table(self) -> Table:
        return Table.load(self.seat.campaign_id)

    def rolling(self, dice: str) -> str:
        """The chat message that rolls them. The GM's notes are not the table's to hear."""
        return f"/gr {dice}" if self.seat.is_gm else f"/r {dice}"

    def follow(self, link: Link) -> ShownLink:
        """To a player, a link to a secret is the same as a link to nothing."""
        if target := self.directory.find(link, self.page):
            if target.kind == "page" and (villager := self.directory.villagers.get(target.key)):
                target = target._replace(kind="villager", key=villager)  # his leaf shows his page too
            leaf = LEAVES.get(target.kind, "").format(target.key)
            deed = _deed_for(target) if self.seat.is_gm else None
            return ShownLink(link.label or target.name, ICONS[target.kind], leaf, deed)
        if _is_dice(link.target):
            return ShownLink(link.target, is_dice=True)
        if not self.seat.is_gm or link.target.startswith("#"):  # Obsidian's link to a heading of the same page
            return ShownLink(link.words)
        if award := read_award(link.target):
            return self._offer(award, link.words)
        if is_test(self.seat.campaign.game, link.target, self.catalogue):
            return ShownLink(link.words, "dices", f"pins/test/?{urlencode({'text': link.target})}")
        if link.kind not in ("", "page"):
            return ShownLink(link.words, "circle-help")
        wanted = {"name": link.name, "folder": self.page.folder if self.page else ""}
        return ShownLink(link.words, "plus", f"notes/new/?{urlencode(wanted)}")

    def _offer(self, award: Award, words: str) -> ShownLink:
        """The heroes' histories tell whether it was given, so an undo offers it again."""
        table, shown = self.table, ShownLink(words, "sparkles", "growth/")
        party = table.scene.party()
        history = (each for hero in party for each in career_of(table.rows[hero.key]).history)
        if award.reason and award in (Award(each.number, each.reason) for each in history if each.kind == "award"):
            return shown._replace(outcome=say("Awarded"))
        living = [hero.key for hero in table.living_party()]
        if living and ladder_of(table.campaign).rules.is_on:
            return shown._replace(deed=Deed(say("Award"), "award_experience", {**award._asdict(), "who": living}))
        return shown


def reading_of(seat: Seat, text: str, page: Page | None = None) -> Reading:
    """For `live_text` in `templates/notes/text.html`."""
    return Reading(seat, passages_of(text if seat.is_gm else public_text(text)), page, Directory(seat))


class Recital(TypedDict):
    text: str
    stamp: str
    is_gm: bool


@region("table/recital.html", CAMPAIGN)
def recital(view: TableView, knowledge: Knowledge) -> Recital | None:
    if not (text := view.table.campaign.read_aloud):
        return None
    return Recital(text=text, stamp=blake2b(text.encode(), digest_size=4).hexdigest(), is_gm=knowledge.is_gm)
