"""What the links in notes lead to.

A link is found by name. A page also remembers what each of its links has led to, so that renaming a thing keeps them.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from combat.models import Campaign, Character, Page, Seat
from combat.notes.links import BRACKETED, KIND_WORDS, Link, folded, links_in
from combat.rules.words import Text, in_each_language, unnumbered
from combat.store.readers import readable

ORDER = {kind: place for place, kind in enumerate(KIND_WORDS)}


class Target(NamedTuple):
    kind: str
    key: str
    name: Text
    folder: str = ""

    @property
    def address(self) -> str:
        return f"{self.kind}:{self.key}"

    @property
    def spellings(self) -> list[str]:
        names = in_each_language(self.name)
        if self.folder:
            names.append(f"{self.folder}/{self.name}")
        return [folded(name) for name in names]


class Directory:
    """All that one seat can follow a link to. To that seat, nothing else exists."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    @cached_property
    def targets(self) -> dict[str, Target]:
        return {each.address: each for each in self._all()}

    @cached_property
    def _by_name(self) -> dict[str, list[Target]]:
        by_name = defaultdict(list)
        for target in self.targets.values():
            for spelling in target.spellings:
                by_name[spelling].append(target)
        return by_name

    def _all(self) -> Iterator[Target]:
        seat, campaign = self.seat, self.seat.campaign
        yield from (Target("page", *row) for row in readable(seat).values_list("key", "name", "folder"))
        shelves: dict[str, QuerySet[Any]] = {"handout": campaign.handouts.readable_by(seat)}
        if seat.is_gm:
            shelves |= {
                "encounter": campaign.encounters.all(),
                "map": campaign.maps.all(),
                "container": campaign.containers.all(),
                "table": campaign.roll_tables.all(),
                "villager": campaign.villagers.all(),
            }
        for kind, rows in shelves.items():
            yield from (Target(kind, *row) for row in rows.filter(is_retired=False).values_list("key", "name"))
        if seat.is_gm:
            yield from self._npcs()

    def _npcs(self) -> Iterator[Target]:
        """The templates, and those who have been given a name of their own."""
        rows = self.seat.campaign.characters.filter(is_retired=False).values_list("key", "name")
        templates = [Target("npc", *row) for row in rows.filter(role=Character.Role.TEMPLATE)]
        yield from templates
        taken = {spelling for each in templates for spelling in each.spellings}
        for key, name in rows.filter(role=Character.Role.NPC):
            if taken.isdisjoint(Target("npc", key, unnumbered(name)).spellings):
                yield Target("npc", key, name)

    @cached_property
    def villagers(self) -> dict[str, str]:
        """Their keys, by their pages' keys."""
        rows = self.seat.campaign.villagers.filter(is_retired=False)
        return dict(rows.values_list("page", "key")) if self.seat.is_gm else {}

    def find(self, link: Link, page: Page | None = None) -> Target | None:
        """`page` is the one that the link is in. Of namesakes, that page comes last, and its neighbours first."""
        here = page or Page()
        if remembered := self.targets.get(here.links.get(link.key, "")):
            return remembered

        def remoteness(target: Target) -> tuple[bool, int, bool]:
            return target.address == f"page:{here.key}", ORDER[target.kind], target.folder != here.folder

        for spelling in link.spellings:
            named = self._by_name.get(spelling, [])
            if link.kind and spelling != link.key:
                named = [each for each in named if each.kind == link.kind]
            if named:
                return min(named, key=remoteness)
        return None


def bound(page: Page, writer: Seat, directory: Directory | None = None) -> dict[str, str]:
    """What the page should now remember. A link to the page itself is not kept: a namesake may be made later."""
    directory, remembered = directory or Directory(writer), {}
    for link in links_in(page.text):
        if link.key in page.links:
            remembered[link.key] = page.links[link.key]
        elif (target := directory.find(link, page)) and target.address != f"page:{page.key}":
            remembered[link.key] = target.address
    return remembered


def keep_links_to(campaign: Campaign, name: Text) -> None:
    """Called before something is renamed, for the links that were written before it was made, or for a namesake."""
    names = set(Target("", "", name).spellings)
    gm = Seat(campaign=campaign, role=Seat.Role.GM)
    directory = Directory(gm)

    @cache
    def is_to_it(written: str) -> bool:
        return not names.isdisjoint(Link.read(written).spellings)

    for pk, text in campaign.pages.values_list("pk", "text").iterator(200):
        if not (links := [Link.read(written) for written in BRACKETED.findall(text) if is_to_it(written)]):
            continue
        page = campaign.pages.get(pk=pk)
        found = {link.key: target.address for link in links if (target := directory.find(link, page))}
        kept = page.links | {key: address for key, address in found.items() if address != f"page:{page.key}"}
        if kept != page.links:
            campaign.pages.filter(pk=pk).update(links=kept)
