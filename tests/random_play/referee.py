"""What must hold after every command, whatever it was."""

import pickle
from collections import Counter
from difflib import unified_diff

from combat.commands.dice import real_dice
from combat.live.live_table import LiveTable
from combat.live.painter import Painter, Screen
from combat.store.table import Table
from tests.declared_events import check_declared
from tests.random_play.going_back import Memory, check_waiting_rolls
from tests.random_play.holdings import added_or_spent, contained, holdings
from tests.random_play.pages import Page
from tests.random_play.reports import real_changes, reported_changes

NOBODY = frozenset()
GOES_BACK = ("undo", "redo")
DISMISSES = ("remove_posts", "reset_encounter", "redo")


class FreshPainter(Painter):
    """Renders the same bytes of data only once. Equality would not do: it overlooks order, and changes in place."""

    def __init__(self, table, by_bytes):
        super().__init__(table)
        self.by_bytes = by_bytes

    def _render(self, name, region, screen):
        key = pickle.dumps((region, screen.language))
        if key not in self.by_bytes:
            self.rendered.clear()
            self.by_bytes[key] = super()._render(name, region, screen)
        return self.by_bytes[key]


class Referee:
    def __init__(self, campaign, screens):
        self.campaign, self.live = campaign, LiveTable(campaign.pk)
        self.pages = {screen: Page() for screen in screens}
        self.version, self.undone, self.rendered = 0, set(), {}
        self.memory = Memory()
        self.made = {}  # what each entry added, less what it spent
        self.dismissed = set()  # NPCs whom the GM took out of an encounter, with whatever they held
        self._read()
        self.brought = dict(self.rows)  # each character's row as it first was
        self.check_screens()
        self.memory.note(self.table, self.rows, has_gone_back=False)

    def check(self):
        table, version, rows, chests, undone = self.table, self.version, self.rows, self.chests, self.undone
        self._read()
        entries = list(self.campaign.journal.filter(number__gt=version).order_by("number"))
        self.check_screens()
        self._check_the_retired(entries, rows)
        self._check_holdings(entries, rows, chests, undone)
        self._check_dice_can_be_typed()
        for entry in entries:
            check_declared(self.table.game.key, entry.events)
        has_gone_back = any(entry.command in GOES_BACK for entry in entries)
        self.memory.note(self.table, self.rows, has_gone_back)
        if has_gone_back:
            check_waiting_rolls(table, self.table, entries)
        else:
            self._check_reports(entries, rows)

    def _read(self):
        self.table = Table.load(self.campaign.pk)
        self.version = self.table.campaign.version
        columns = ("key", "role", "name", "sheet", "condition", "pack", "is_retired", "is_lootable")
        self.rows = {row["key"]: row for row in self.campaign.characters.values(*columns)}
        self.chests = dict(self.campaign.containers.values_list("key", "contents"))
        self.undone = set(self.campaign.journal.filter(is_undone=True).values_list("number", flat=True))

    def check_screens(self):
        screens, painter = list(self.pages), FreshPainter(self.table, self.rendered)
        for screen, pushed in zip(screens, self.live.paint(screens, NOBODY, must_check=True)[1], strict=True):
            self.pages[screen].take(pushed)
            self._compare(screen, painter)

    def _compare(self, screen, painter):
        reloaded = Screen(screen.seat, screen.language, screen.previewed, screen.focus)
        fresh = Page(painter.update(reloaded, painter.seen_as(reloaded)))
        kept, wanted = (page.shown(fresh.entries()) for page in (self.pages[screen], fresh))
        for name in wanted.keys() | kept.keys():
            if kept.get(name) != wanted.get(name):
                lines = unified_diff(str(kept.get(name)).splitlines(), str(wanted.get(name)).splitlines(), n=0)
                raise AssertionError(f"#{name} of {screen.seat.name} is stale:\n" + "\n".join(lines)[:2000])

    def _check_dice_can_be_typed(self):
        wanted = {(each.id, roll.who) for each in real_dice.awaited_rolls(self.table) for roll in each.needed}
        forms = (each for page in self.pages.values() for each in page.controls() if each["command"] == "type_faces")
        assert not wanted or wanted <= {(each["roll"], each["who"]) for each in forms}, "nobody is asked for the dice"

    def _check_the_retired(self, entries, before):
        """Unless he was dismissed, someone is retired only by undoing his arrival."""
        retired = {key for key, row in self.rows.items() if row["is_retired"]}
        if any(entry.command in DISMISSES for entry in entries):
            self.dismissed |= {key for key in retired if not before[key]["is_retired"]}
        self.dismissed &= retired
        for key, row in self.rows.items():
            brought = self.brought.setdefault(key, row)
            if key in retired - self.dismissed and not brought["is_retired"]:
                assert holdings(self.table, [row]) == holdings(self.table, [brought]), "things were undone with him"

    def _check_holdings(self, entries, before, chests, undone_before):
        """A new character brings his own things, so only those who were already there are counted."""
        real = holdings(self.table, [self.rows[key] for key in before])
        real.subtract(holdings(self.table, before.values()))
        real.update(contained(self.table, self.chests.values()))
        real.subtract(contained(self.table, chests.values()))
        told = Counter()
        for entry in entries:
            self.made[entry.number] = self._made_by(entry, before, chests)
            told.update(self.made[entry.number])
        for entry in self.campaign.journal.filter(number__in=self.undone ^ undone_before):
            made = self.made[entry.number] if entry.number in self.made else added_or_spent(entry)
            (told.subtract if entry.is_undone else told.update)(made)
        assert real == told, f"things changed by {_moved(real)}, and the log says {_moved(told)}"

    def _made_by(self, entry, rows, chests):
        """A reset lists nothing in the log. It may empty one container, or give NPCs back their gear."""
        changed = [contents for key, contents in chests.items() if contents != self.chests[key]]
        made = added_or_spent(entry, is_first_opening=not any(each.get("was_opened") for each in changed))
        if entry.command == "reset_container":
            made.subtract(contained(self.table, changed[:1]))
        if entry.command == "reset_encounter":
            npcs = [key for key, row in rows.items() if row["role"] == "npc"]
            made.update(holdings(self.table, [self.rows[key] for key in npcs]))
            made.subtract(holdings(self.table, [rows[key] for key in npcs]))
        return made

    def _check_reports(self, entries, before):
        told = reported_changes(self.table.game, entries, before, self.rows)
        real, said = real_changes(self.table.game, before, self.rows).as_far_as(told), told.as_far_as(told)
        assert real == said, f"scores changed by {real}, and the log says {said}"


def _moved(counts):
    return {name: by for name, by in counts.items() if by}
