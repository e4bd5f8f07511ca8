"""Everything on an NPC's page, saved whole or not at all."""

from dataclasses import dataclass, field, replace

from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.campaigns.descriptions import ChooseFace, SetPortrait, WriteNotes
from combat.commands.campaigns.edits import Changes, EditCharacter, EditEntry, Ticks, changed
from combat.models import Character, Seat
from combat.rules.coins import Coins
from combat.rules.inventory import Item, coins_in
from combat.rules.play import Play
from combat.rules.words import Text
from combat.store import inventories
from combat.store.table import Table


@dataclass
class SaveNpc(TableCommand):
    """Holds only what was changed. An undo leaves the portrait, since the former picture is deleted."""

    who: str  # empty makes a template, and then holds his key
    name: Text = ""
    changes: Changes = field(default_factory=dict)
    powers: list[EditEntry] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)  # powers that he gives up, which stay in the armoury
    notes: str = ""
    former_notes: str = ""
    things: list[Item] | None = None
    coins: Coins = field(default_factory=dict)
    face: str = ""
    picture: bytes = b""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        changes = self._with_powers(table)
        for power in self.powers:
            power.apply(table, seat, play)
        if not self.who:
            self.who = table.create(Character.Role.TEMPLATE, self.name, changed(table.game.sheet(), changes))
            play.confide(events.Created(name=self.name, by=seat.name))
            self._fill_pack(table)
        else:
            self._edit(table, seat, play, changes)
        if self.notes != self.former_notes:
            WriteNotes(self.who, self.notes, self.former_notes).apply(table, seat, play)
        if self.picture:
            SetPortrait(self.who, self.picture).apply(table, seat, play)
        elif self.face:
            ChooseFace(self.who, self.face).apply(table, seat, play)

    def _edit(self, table: Table, seat: Seat, play: Play, changes: Changes) -> None:
        """The pack comes first, since a change of gear may draw on it or add to it."""
        self._fill_pack(table)
        if changes or self.name:
            EditCharacter(self.who, changes, self.name).apply(table, seat, play)
        elif self.things is not None or self.coins:
            play.confide(events.Edited(name=table.scene.name(self.who), by=seat.name))

    def _with_powers(self, table: Table) -> Changes:
        changes, catalogue = dict(self.changes), table.scene.catalogue
        for kind, carrier in table.game.powers.carriers.items():
            gained = [each.key for each in self.powers if each.kind == kind and each.key not in catalogue.entries]
            lost = [each.key for each in catalogue.pick(carrier.shape, self.dropped)]
            if carrier.slot and (gained or lost):
                ticks = changes.get(carrier.slot, Ticks([], []))
                changes[carrier.slot] = Ticks([*ticks.ticked, *gained], [*ticks.unticked, *lost])
        return changes

    def _fill_pack(self, table: Table) -> None:
        if self.things is None and not self.coins:
            return
        inventory = inventories.inventory_of(table, self.who)
        former = list(inventory.pack)
        inventory.hold({key: count for key, count in (coins_in(former) | self.coins).items() if count})
        if self.things is not None:
            inventory.pack[:] = [each for each in inventory.pack if each.coin]
            for item in self.things:
                inventory.add(item)
            lit = [each for each in former if each.is_lit]
            inventory.pack[:] = [replace(each, is_lit=any(map(each.is_like, lit))) for each in inventory.pack]
        inventories.store(table, inventory)
