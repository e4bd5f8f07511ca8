"""A secret entry comes into the open: by the GM's word, or because a hero has come to have it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.db.models import Q

from combat import shapes
from combat.commands.base import TableCommand
from combat.commands.secrets.events import EntryRevealed
from combat.models import Character, Seat
from combat.rules.catalogue import Entry
from combat.rules.fields import referring_fields
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import Text, say
from combat.store.table import Table


@dataclass
class RevealEntry(TableCommand):
    """With it go the secrets that it names, such as a weapon's effects."""

    entry: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        catalogue = table.scene.catalogue
        if self.entry not in catalogue.secrets:
            raise Stale(say("That is not a secret, or is one no longer."))
        _reveal(table, play, catalogue.secrets_among([self.entry]))


def reveal_what_heroes_hold(table: Table, play: Play) -> None:
    """Runs once a command's changes are written. So no player's sheet, menu or file ever has a secret to hide."""
    if not table.scene.catalogue.secrets:
        return
    for row in _players_characters(table):
        if held := table.scene.catalogue.secrets_among(_keys_held(table, row)):
            for entry in held:
                _check_was_secret(table, entry, row.name)
            _reveal(table, play, held, row.name)


def _players_characters(table: Table) -> list[Character]:
    """A player still reads the sheet of his retired hero, which is not at hand, so a change of the armoury asks."""
    rows, players = list(table.rows.values()), [pk for pk, seat in table.seats.items() if not seat.is_gm]
    if any(part.startswith("entry:") for part in table.before):
        rows += table.campaign.characters.filter(Q(seat__in=players) & ~Q(key__in=table.rows))
    return [row for row in rows if row.seat_id in players or (row.role == Character.Role.PLAYER and not row.is_retired)]


def _keys_held(table: Table, row: Character) -> list[str]:
    """From the stored sheet, since this runs in every round."""
    keys = [item.get("entry", "") for item in row.pack]
    for name in referring_fields(table.game.sheet):
        value = row.sheet.get(name, "")
        keys += [value] if isinstance(value, str) else value
    return keys


def _check_was_secret(table: Table, entry: Entry, holder: Text) -> None:
    before = table.before.get(f"entry:{entry.key}")
    if before and not before["entry"].get("secret"):
        raise Refusal(
            say(
                "%(entry)s cannot be secret while %(name)s has it. Take it away first, or make a duplicate secret.",
                entry=entry.name,
                name=holder,
            )
        )


def _reveal(table: Table, play: Play, entries: Iterable[Entry], holder: Text = "") -> None:
    for entry in entries:
        opened = shapes.dump(replace(entry, secret=False))
        table.write({f"entry:{entry.key}": {"kind": table.game.kind_of(entry), "entry": opened}})
        play.tell(EntryRevealed(key=entry.key, name=entry.name, holder=holder))
    table.include()
