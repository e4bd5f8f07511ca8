"""What undoing an entry takes: the entry, and each later one that rests on something that is taken."""

from dataclasses import dataclass, field
from typing import Any

from combat.models import Campaign, JournalEntry
from combat.store import fight_pieces
from combat.store.changes import FIGHTER, STEP
from combat.store.parts import Image, whole_name, widened
from combat.store.table import Table


@dataclass
class Change:
    """An entry, with what it did to the fight."""

    entry: JournalEntry
    pieces: dict[str, tuple[Any, Any]]
    fight: fight_pieces.Stored  # just before it

    @property
    def fighters(self) -> set[str]:
        return set(self.fight["fighters"]) if self.fight else set()

    @property
    def parts(self) -> set[str]:
        return {*map(whole_name, self.entry.before), *self.pieces} - {"fight"}

    @property
    def tokens(self) -> set[str]:
        """Whose tokens it changed."""
        return {part.rpartition(":")[2] for part in self.entry.before if part.startswith("token:")}

    @property
    def ends_a_fight(self) -> bool:
        return STEP in self.pieces and self.pieces[STEP][1] is None

    @property
    def created(self) -> set[str]:
        """Those whom it brought into the campaign."""
        made = [part for part, old in self.entry.before.items() if part.startswith("listing:") and old["is_retired"]]
        return {part.partition(":")[2] for part in made}

    @property
    def newcomers(self) -> set[str]:
        """Those whom it brought into the fight or the campaign."""
        joined = [name for name, (old, _) in self.pieces.items() if name.startswith(FIGHTER) and old is None]
        return {name.partition(":")[2] for name in joined} | self.created

    @property
    def subjects(self) -> set[str]:
        """The keys of the characters, and other things, that it changed."""
        return {part.rpartition(":")[2] for part in self.parts}

    @property
    def owners(self) -> set[str]:
        """The keys of the rows, such as maps, whose parts it changed."""
        return {part.split(":")[1] for part in self.parts if ":" in part}

    @property
    def aftermath(self) -> set[str]:
        """If it ended a fight: the parts that resting and looting change, which cannot have happened during one."""
        if not self.ends_a_fight:
            return set()
        return {"world", *(f"{kind}:{who}" for who in self.fighters for kind in ("condition", "is_lootable"))}


@dataclass
class Rollback:
    taken: list[Change] = field(default_factory=list)
    parts: set[str] = field(default_factory=set)
    newcomers: set[str] = field(default_factory=set)
    recalled: set[str] = field(default_factory=set)  # the fighters of a fight whose end is taken

    @property
    def entries(self) -> list[JournalEntry]:
        return [change.entry for change in self.taken]

    @property
    def changes_the_fight(self) -> bool:
        return any(change.pieces for change in self.taken)

    def take(self, change: Change) -> None:
        self.taken.append(change)
        self.parts |= change.parts | change.aftermath
        self.newcomers |= change.newcomers
        if change.ends_a_fight:
            self.recalled |= change.fighters

    def pulls(self, later: Change) -> bool:
        if self.parts & later.parts:
            return True
        if later.subjects & self.newcomers:  # such as a gift to one who arrived
            return True
        if any(f"map_picture:{key}" in self.parts for key in later.owners):  # it was done on a grid that will be gone
            return True
        is_looting = later.entry.command in ("loot", "split_spoils")
        if is_looting and any(f"is_lootable:{who}" in self.parts for who in later.subjects):
            return True
        if later.entry.command == "retire_character" and later.subjects & self.recalled:
            return True
        if STEP in self.parts:  # it was done in a step that will not have come yet
            return bool(later.pieces or later.tokens & (later.fighters | self.recalled))
        if STEP in later.pieces:  # a step closes on everyone's answers
            return self.changes_the_fight
        written = repr(later.pieces)
        return any(who in written for who in self.newcomers)

    def image(self, table: Table) -> Image:
        """What to store, given the table as it stands."""
        image: Image = {}
        restored: dict[str, Any] = {}

        def restored_so_far(part: str) -> Any:
            return image[part] if part in image else table.stored(part)

        for change in reversed(self.taken):
            others = {name: data for name, data in change.entry.before.items() if whole_name(name) != "fight"}
            image |= widened(others, restored_so_far)
            restored |= {name: old for name, (old, _) in change.pieces.items()}
        if restored:
            earliest = next(change.fight for change in self.taken if change.pieces)
            in_old_order = dict.fromkeys(fight_pieces.split(earliest))
            image["fight"] = fight_pieces.join(in_old_order | fight_pieces.split(table.stored("fight")) | restored)
        return image


def _fight_before(entry: JournalEntry, after: fight_pieces.Stored) -> fight_pieces.Stored:
    pieces = {name: data for name, data in entry.before.items() if whole_name(name) == "fight"}
    if not pieces or "fight" in pieces:
        return pieces.get("fight", after)
    return fight_pieces.join(fight_pieces.split(after) | pieces)


def _changes_since(campaign: Campaign, number: int) -> list[Change]:
    """Those that still stand, oldest first. The fight after an entry is the next one's fight before."""
    entries = campaign.journal.filter(number__gte=number).exclude(command="chat").defer("events").order_by("-number")
    changes, fight = [], campaign.fight.state
    for entry in entries.iterator():
        before = _fight_before(entry, fight)
        if entry.is_undoable and not entry.is_undone:
            pieces = {} if before is fight else fight_pieces.changed(before, fight)
            changes.append(Change(entry, pieces, before))
        fight = before
    return changes[::-1]


def rollback_of(campaign: Campaign, number: int) -> Rollback | None:
    """None if that entry cannot be undone."""
    changes = _changes_since(campaign, number)
    if not changes or changes[0].entry.number != number:
        return None
    rollback = Rollback()
    rollback.take(changes[0])
    for later in changes[1:]:
        if rollback.pulls(later):
            rollback.take(later)
    return rollback
