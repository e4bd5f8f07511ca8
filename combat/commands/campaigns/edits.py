"""What the editing forms send: only the fields that were changed, so two editors do not overwrite each other."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from combat import shapes
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.growth.asking import as_asked_for, ask_for_edit, check_holds
from combat.commands.growth.control import SetSheetControl, check_unlocked, needs_approval
from combat.commands.growth.newcomers import admit, welcome
from combat.commands.growth.record import figures_changed
from combat.commands.growth.sheets import as_it_stands, edit_sheet
from combat.commands.heroes.doubts import doubts_about
from combat.commands.people.seats import hand_over
from combat.models import Character, Seat
from combat.rules.careers import Control
from combat.rules.catalogue import Entry
from combat.rules.differences import NAME, Plain
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal, Stale, refuse_if
from combat.rules.words import Text, say
from combat.store import careers, equipment, inventories
from combat.store.likenesses import stamp
from combat.store.table import Table

# "level", "skills.running" or "clauses.0.amount", with its new value. None removes an item or a row.
# A list of keys takes a whole list, or `Ticks`.
Changes = dict[str, Any]
MOST_IN_PARTY = 60
MOST_ENTRIES = 2000


@dataclass
class Ticks:
    """What someone did to a list of ticks, which may have changed since he opened the form."""

    ticked: list[str]
    unticked: list[str]

    def applied_to(self, keys: list[str]) -> list[str]:
        return [key for key in dict.fromkeys([*keys, *self.ticked]) if key not in self.unticked]


def changed(original: Any, changes: Changes) -> Any:
    data = shapes.dump(original)
    for path, value in changes.items():
        name, *rest = path.split(".")
        if isinstance(value, Ticks):
            data[name] = value.applied_to(data[name])
        elif not rest:
            data[name] = value
        elif isinstance(data[name], dict):
            data[name] = {key: each for key, each in {**data[name], rest[0]: value}.items() if each is not None}
        else:
            rows, index = data[name], int(rest[0])
            rows += [{} for _ in range(index + 1 - len(rows))]
            rows[index] = {**rows[index], rest[1]: value} if rest[1:] else {}
    for name, value in data.items():
        if isinstance(value, list):
            data[name] = [row for row in value if row != {}]
    return shapes.read(type(original), data)


def put_entries(table: Table, entries: Collection[Entry]) -> None:
    """A new entry is stored retired at first, so that undoing its creation retires it."""
    new = [entry for entry in entries if entry.key not in table.scene.catalogue.entries]
    if len(table.scene.catalogue.entries) + len(new) > MOST_ENTRIES:
        raise Refusal(say("An armoury holds at most %(count)s entries.", count=MOST_ENTRIES))
    for entry in new:
        equipment.store(table.campaign, table.game.kind_of(entry), replace(entry, retired=True))
    table.write(
        {f"entry:{each.key}": {"kind": table.game.kind_of(each), "entry": shapes.dump(each)} for each in entries}
    )
    table.rebuild()
    for who in table.scene.characters:
        table.game.after_edit(table.scene, who)


def check_party_room(table: Table) -> None:
    if len(table.scene.party()) >= MOST_IN_PARTY:
        raise Refusal(say("A party holds at most %(count)s characters. Retire one first.", count=MOST_IN_PARTY))


@dataclass
class CreateCharacter(TableCommand):
    gm_only: ClassVar[bool] = False
    name: str
    changes: Changes
    role: str = Character.Role.PLAYER
    made: str = ""  # his key, once it is done

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.role == Character.Role.PLAYER:
            check_party_room(table)
        elif not seat.is_gm:
            raise Forbidden(say("Only the GM can do that."))
        sheet = changed(table.game.sheet(), self.changes)
        self.made = table.create(self.role, self.name, sheet, None if seat.is_gm else seat)
        if self.role == Character.Role.PLAYER:
            admit(table, seat, play, self.made, doubts_about(table, sheet, seat))
        else:
            play.confide(events.Created(name=self.name, by=seat.name))


@dataclass
class AmendNewcomer(TableCommand):
    """A character who waits for the GM, or whom the GM has declined, is changed and sent again."""

    gm_only: ClassVar[bool] = False
    character: str
    changes: Changes
    name: Text = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        check_holds(table, seat, self.character)
        if not careers.is_newcomer(table.rows[self.character]):
            raise Stale(say("That request has just been changed, withdrawn or answered."))
        check_party_room(table)
        inventory = inventories.inventory_of(table, self.character)
        character = inventory.owner
        inventory.redesign(changed(character.sheet, self.changes))
        character.name = self.name or character.name
        character.condition = table.game.fresh_condition(character.sheet, table.scene.catalogue)
        inventories.store(table, inventory)
        admit(table, seat, play, self.character, doubts_about(table, character.sheet, seat))


def can_take(table: Table, seat: Seat, who: str) -> bool:
    """A party member whom no player holds is the GM's, with his notes, until the GM offers him."""
    row = table.rows[who]
    if row.is_retired:
        return False
    if row.role == Character.Role.READY:
        return all(each.name != row.name for each in table.scene.party())
    return row.role == Character.Role.PLAYER and not table.holder(who) and (row.is_offered or seat.is_gm)


@dataclass
class TakeCharacter(TableCommand):
    """A party member who is on offer, or a copy of a ready character."""

    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    character: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.rebuild([self.character])
        row, holder = table.rows.get(self.character), None if seat.is_gm else seat
        if row is None or row.is_retired or row.role not in (Character.Role.PLAYER, Character.Role.READY):
            raise Refusal(say("That character is not at this table."))
        is_ready_made = row.role == Character.Role.READY
        if not can_take(table, seat, row.key):
            if is_ready_made or table.holder(row.key):
                raise Refusal(say("Someone has just taken %(name)s.", name=row.name))
            raise Forbidden(say("The GM plays %(name)s. Ask the GM to hand the character over.", name=row.name))
        if is_ready_made:
            check_party_room(table)
            stamp(table, row.key, Character.Role.PLAYER, row.name, holder)
            play.tell(events.Handed(name=row.name, holder=holder.name if holder else ""))
        else:
            hand_over(table, play, row.key, holder)


@dataclass
class EditCharacter(TableCommand):
    gm_only: ClassVar[bool] = False
    who: str
    changes: Changes
    name: Text = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        check_unlocked(table.campaign, seat)
        plain = as_it_stands(table, self.who)
        if needs_approval(table.campaign, seat):
            ask_for_edit(table, seat, play, self.who, self._edited(table, as_asked_for(table.rows[self.who], plain)))
        else:
            edit_sheet(table, seat, play, self.who, self._edited(table, plain), seat.name)

    def _edited(self, table: Table, plain: Plain) -> Plain:
        sheet = changed(careers.sheet_from(table.game.sheet, plain), self.changes)
        return careers.plain_sheet(self.name or plain[NAME], sheet)


@dataclass
class RetireCharacter(TableCommand):
    who: str
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        character = table.scene.character(self.who)
        if table.fight and self.who in table.fight.present():
            raise Refusal(say("Take %(name)s out of the fight first.", name=character.name))
        if not self.on and careers.is_newcomer(table.rows[self.who]):
            self._let_in(table, seat, play)
            return
        character.is_retired = self.on
        (play.confide if character.is_npc else play.tell)(events.Retired(name=character.name, on=self.on))

    def _let_in(self, table: Table, seat: Seat, play: Play) -> None:
        """He is listed among the retired while he waits, and bringing him back approves him."""
        [request] = careers.requests_of(table.rows[self.who])
        check_party_room(table)
        careers.drop_request(table, self.who, request.kind)
        welcome(table, play, self.who, request.by, approved_by=seat.name)


@dataclass
class EditEntry(TableCommand):
    """Creates the entry if its key is new."""

    kind: str
    key: str
    changes: Changes

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        shape, catalogue = table.game.kinds[self.kind].shape, table.scene.catalogue
        original = catalogue.get(shape, self.key)
        entry = changed(original or shape(key=self.key), self.changes)
        if original is None or self.changes.keys() - {"retired", "secret"}:
            refuse_if(entry.flaw())
            entry.source = "own"
        put_entries(table, [entry])
        saved = events.Edited if original else events.Created
        play.confide(saved(name=entry.name, by=seat.name))
        for facts in figures_changed(table, self.kind, original, entry) if original else ():
            play.confide(facts)


@dataclass
class EditCampaign(TableCommand):
    changes: Changes
    name: str = ""
    control: Control | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.control:
            SetSheetControl(self.control).apply(table, seat, play)
        if self.name and self.name != table.campaign.name:
            table.write({"campaign_name": self.name})
            play.tell(events.Edited(name=self.name, by=seat.name))
        before, table.scene.world = table.scene.world, changed(table.scene.world, self.changes)
        if self.changes:
            play.tell(events.RulingsChanged())
        for facts in figures_changed(table, "world", before, table.scene.world):
            play.tell(facts)
