"""What a spreadsheet or a character's file brings, as one step that one undo takes back."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from combat import shapes
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import check_party_room, put_entries
from combat.commands.growth.control import check_unlocked
from combat.commands.growth.newcomers import admit
from combat.commands.growth.record import figures_changed
from combat.commands.heroes.doubts import doubts_about
from combat.models import Character, Seat
from combat.rules.careers import Career
from combat.rules.catalogue import Entry
from combat.rules.faces import of_face
from combat.rules.facts import EventFacts
from combat.rules.games import GAMES
from combat.rules.inventory import Item
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal
from combat.rules.words import Text, say
from combat.store import pictures
from combat.store.table import Table
from combat.wording import show

MOST_TEMPLATES = 2000


@dataclass
class Template:
    key: str  # empty for a new one
    name: Text
    sheet: Any


@dataclass
class ImportRows(TableCommand):
    entries: list[Entry]
    templates: list[Template] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        return bool(self.entries or self.templates)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        former = table.scene.catalogue.entries
        put_entries(table, self.entries)
        edits: list[EventFacts] = []
        for entry in self.entries:
            if type(former.get(entry.key)) is type(entry):
                edits += figures_changed(table, table.game.kind_of(entry), former[entry.key], entry, entry.name)
        held = table.campaign.characters.filter(role=Character.Role.TEMPLATE).count()
        if held + sum(not each.key for each in self.templates) > MOST_TEMPLATES:
            raise Refusal(say("A bestiary holds at most %(count)s entries.", count=MOST_TEMPLATES))
        table.rebuild(each.key for each in self.templates)
        for each in self.templates:
            if each.key:
                character = table.scene.character(each.key)
                edits += figures_changed(table, "sheet", character.sheet, each.sheet, character.name)
                character.sheet = each.sheet
                character.condition = table.game.fresh_condition(each.sheet, table.scene.catalogue)
            else:
                table.create(Character.Role.TEMPLATE, each.name, each.sheet)
        play.confide(
            events.Imported(names=[each.name for each in self.templates] or [each.name for each in self.entries])
        )
        for facts in edits:
            play.confide(facts)


@dataclass
class ImportCharacter(TableCommand):
    """A player's import is a party member of his own. Only the GM's may add to the armoury."""

    gm_only: ClassVar[bool] = False
    game: str
    role: str
    name: Text
    sheet: Any
    condition: Any
    pack: list[Item]
    notes: str
    portrait: bytes
    entries: list[Entry]
    made: str = ""  # his key, once it is done
    face: str = ""  # a drawn one, worn if there is no portrait
    career: Career = field(default_factory=Career)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        check_unlocked(table.campaign, seat)
        if self.game != table.game.key:
            raise Refusal(say("That character is for %(game)s.", game=GAMES[self.game].name))
        if self.entries and not seat.is_gm:
            raise Forbidden(
                say(
                    "This character brings what the armoury lacks: %(names)s. Ask the GM to import the file.",
                    names=", ".join(show(each.name) for each in self.entries)[:300],
                )
            )
        role = self.role if seat.is_gm else Character.Role.PLAYER
        if role == Character.Role.PLAYER:
            check_party_room(table)
        put_entries(table, self.entries)
        self.made = table.create(role, self.name, self.sheet, None if seat.is_gm else seat)
        row = table.rows[self.made]
        row.pack, row.notes = list(map(shapes.dump, self.pack)), self.notes
        row.portrait = pictures.keep(table.campaign, self.portrait) or of_face(self.face)
        row.career = shapes.dump(self.career)
        row.save(update_fields=["pack", "notes", "portrait", "career"])
        table.scene.characters[self.made].condition = self.condition
        table.game.after_edit(table.scene, self.made)
        if role == Character.Role.PLAYER:
            admit(
                table,
                seat,
                play,
                self.made,
                doubts_about(table, self.sheet, seat),
                told=events.Imported(names=[self.name]),
            )
        else:
            play.confide(events.Imported(names=[self.name]))


@dataclass
class NoteExport(TableCommand):
    """The file holds the sealed declarations, so making it in a fight goes on the record."""

    is_undoable: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        play.tell(events.Exported())
