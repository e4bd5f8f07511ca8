"""Brings a vault's notes into a campaign, whole or not at all."""

from collections.abc import Callable

from combat.commands import execution
from combat.commands.adventures.events import NotesImported
from combat.commands.adventures.imports import ImportNotes
from combat.models import Page, PagePicture, PageVersion, Seat
from combat.models.keys import new_key
from combat.store import pages
from combat.store.arrivals import Arrival, arriving_at
from combat.transfer.vaults.attachments import Attachments
from combat.transfer.vaults.files import Vault
from combat.transfer.vaults.matching import Match, matches
from combat.transfer.vaults.reading import Linker, Note, read_note

MOST_NAMED = 50  # in each list of the report
READ, LINKED = 20, 70  # per cent done after each stage


def import_notes(
    seat: Seat, name: str, vault: Vault, check_room: Callable[[int], None], command_id: str = ""
) -> NotesImported:
    """`check_room` raises if the account cannot hold that many more bytes of pictures."""
    with arriving_at(seat.campaign) as arrival:
        notes, attachments = _read(arrival, vault), Attachments(arrival, check_room)
        linker = Linker(vault, notes, attachments.key_of)
        for done, note in enumerate(notes):
            arrival.reach(READ + (LINKED - READ) * done // len(notes))
            linker.link_up(note)
        found = matches(seat, notes)
        _stage(arrival, notes, found)
        unused = [each.path for each in vault.files if not each.is_note and not attachments.keys.get(each)]
        report = _report(name, notes, found, [*(path for note in notes for path in note.missing), *unused])
        changed = [match.page for match in found.values() if match.fate == "changed"]
        replaced = {tuple(getattr(page, column) for column in ImportNotes.COMPARED) for page in changed}
        execution.execute(seat, ImportNotes(arrival.staged, replaced, report), command_id)
    return report


def _read(arrival: Arrival, vault: Vault) -> list[Note]:
    notes: list[Note] = []
    characters = 0
    for file in vault.notes:
        arrival.reach(READ * len(notes) // len(vault.notes))
        notes.append(read_note(file))
        if (characters := characters + len(notes[-1].text)) > 2 * pages.MOST_TEXT:  # too much, however it is spelled
            pages.check_room(arrival.destination, 0, characters)
    return notes


def _stage(arrival: Arrival, notes: list[Note], found: dict[Note, Match]) -> None:
    campaign = arrival.destination
    keys = {note: found[note].page.key if note in found else new_key() for note in notes}
    put_in = set(campaign.page_pictures.values_list("page", "picture"))
    edited = set(campaign.page_versions.values_list("page", flat=True))
    pages.check_room(campaign, len(notes) - len(found), 0)
    shown: set[str] = set()
    for done, note in enumerate(notes):
        arrival.reach(LINKED + (99 - LINKED) * done // len(notes))
        if note in found and found[note].fate != "changed":
            continue
        key, old = keys[note], found[note].page if note in found else Page()
        versions = campaign.page_versions.filter(page=key).values_list("text", flat=True) if key in edited else None
        if old.text and (versions is None or versions.last() != old.text):
            arrival.add(PageVersion, {"page": key, "author": "", "text": old.text})
        links = old.links | {written: f"page:{keys[other]}" for written, other in note.links.items()}
        arrival.add(Page, {"key": key, "name": note.name, "folder": note.folder, "text": note.text, "links": links})
        for picture in sorted(note.pictures):
            if (key, picture) not in put_in:
                arrival.add(PagePicture, {"page": key, "picture": picture})
        shown |= note.pictures
    arrival.send_pictures_ahead(shown)


def _report(name: str, notes: list[Note], found: dict[Note, Match], left_out: list[str]) -> NotesImported:
    def names(fate: str) -> list[str]:
        return [match.page.name for match in found.values() if match.fate == fate]

    left_out = list(dict.fromkeys(left_out))
    return NotesImported(
        name=name,
        added=len(notes) - len(found),
        changed=len(names("changed")),
        same=len(names("same")),
        kept=len(names("kept")),
        left_out=len(left_out),
        changed_names=names("changed")[:MOST_NAMED],
        kept_names=names("kept")[:MOST_NAMED],
        left_out_names=[path[-100:] for path in left_out[:MOST_NAMED]],
    )
