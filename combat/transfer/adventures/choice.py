"""What goes into an adventure: everything, or some folders and maps with all that they lead to."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import QuerySet

from combat import shapes
from combat.models import Campaign, Character, Page, Seat
from combat.notes.links import links_in
from combat.rules.powers.power import calls_of
from combat.rules.treasure import STASH
from combat.store import equipment
from combat.store.called import called_row
from combat.store.links import Directory, bound
from combat.transfer.adventures.format import PART_OF_KIND
from combat.transfer.archive.parts import PARTS

Thing = tuple[str, str]  # a part's name, and a key


def prepared_pages(campaign: Campaign) -> QuerySet[Page]:
    """Neither the party's own, nor recaps."""
    pages = campaign.pages.filter(is_retired=False).exclude(sharing=Page.Sharing.PARTY)
    return pages.exclude(key__in=campaign.evenings.values("recap"))


def top_folder(folder: str) -> str:
    return folder.partition("/")[0]


class Choice:
    """`rows` holds what goes, by part and key. A link never brings a page or a map that the GM left unticked."""

    def __init__(self, seat: Seat, folders: Collection[str] = (), maps: Collection[str] = ()) -> None:
        self.seat, self.directory = seat, Directory(seat)
        self.catalogue = equipment.catalogue_of(seat.campaign)
        self.offered = {part: self._offered(part) for part in PART_OF_KIND.values()}
        self.rows: dict[str, dict[str, Any]] = {part: {} for part in self.offered}
        self.belonging: dict[Thing, list[Thing]] = defaultdict(list)
        for key, villager in self.offered["villagers"].items():
            self.belonging["pages", villager.page].append(("villagers", key))
        for key, encounter in self.offered["encounters"].items():
            self.belonging["maps", encounter.map].append(("encounters", key))
        if folders or maps:
            wanted = [
                ("pages", key) for key, page in self.offered["pages"].items() if top_folder(page.folder) in folders
            ]
            wanted += [("maps", key) for key in maps]
        else:
            parts = self.offered.keys() - {"characters"}
            wanted = [(part, key) for part in parts for key, row in self.offered[part].items() if not row.is_retired]
        while wanted:
            part, key = wanted.pop()
            if key in self.offered[part] and key not in self.rows[part]:
                self.rows[part][key] = row = self.offered[part][key]
                wanted += [*self._led_to(part, row), *self.belonging[part, key]]

    def _offered(self, part: str) -> dict[str, Any]:
        campaign = self.seat.campaign
        rows: QuerySet[Any] = PARTS[part].model._base_manager.filter(campaign=campaign)
        if part == "pages":
            rows = prepared_pages(campaign)
        elif part == "characters":
            rows = rows.filter(role__in=["template", "npc"])
        elif part == "maps":  # a retired one goes only with an encounter that is set on it
            rows = rows.defer("layout")
        else:
            rows = rows.filter(is_retired=False).exclude(key=STASH)
        return {row.key: row for row in rows}

    def of(self, part: str) -> list[Any]:
        """In the order in which they were made."""
        return sorted(self.rows[part].values(), key=lambda row: row.pk)

    def has(self, kind: str, key: str) -> bool:
        return key in self.rows.get(PART_OF_KIND.get(kind, ""), ())

    def links_of(self, page: Page) -> dict[str, str]:
        links = {}
        for written, address in bound(page, self.seat, self.directory).items():
            kind, _, key = address.partition(":")
            if self.has(kind, key):
                links[written] = address
        return links

    def _led_to(self, part: str, row: Any) -> Iterator[Thing]:
        if part == "pages":
            yield from self._linked(row.text, row)
        elif part == "maps":
            pins = row.setting.get("pins", {}).values()
            yield from ((PART_OF_KIND[pin["kind"]], pin["target"]) for pin in pins if pin["kind"] != "trap")
        elif part == "encounters":
            yield "maps", row.map
            yield from (("characters", each["template"]) for each in (*row.groups, *row.run.get("posts", ())))
            yield from self._linked(row.notes)
        elif part == "characters":
            yield from self._called_by(row)
        elif part == "roll_tables":
            yield from self._linked(row.text)
        elif part == "villagers":
            yield "pages", row.page

    def _called_by(self, character: Character) -> Iterator[Thing]:
        campaign = self.seat.campaign
        for entry in self.catalogue.needed_by(shapes.load(campaign.game.sheet, character.sheet)):
            rows = (called_row(campaign, call.npc, call.text) for call in calls_of(entry))
            yield from (("characters", row.key) for row in rows if row)

    def _linked(self, text: str, page: Page | None = None) -> Iterator[Thing]:
        for link in links_in(text):
            if (target := self.directory.find(link, page)) and target.kind not in ("page", "map"):
                yield PART_OF_KIND[target.kind], target.key
