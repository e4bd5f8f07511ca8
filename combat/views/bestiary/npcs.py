"""One page for an NPC, and the short form for a thug."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404

from combat import shapes
from combat.commands.bestiary.npcs import SaveNpc
from combat.commands.campaigns.edits import EditEntry
from combat.forms.npc import TrappingsForm
from combat.forms.power import PowerForm, Workshop
from combat.forms.shaped import ShapedForm
from combat.forms.thug import ThugForm
from combat.models import Character, Seat
from combat.rules.catalogue import Catalogue
from combat.rules.faces import all_faces
from combat.rules.inventory import Item
from combat.rules.searching import spellings
from combat.rules.words import say
from combat.store.equipment import catalogue_of
from combat.transfer import artwork
from combat.views.bestiary.powers import NOT_SAVED, entry_at, workshop_of
from combat.views.seated import gm_only, go, page, send, submit
from combat.views.uploads import accepts_upload
from combat.wording import show

MOST_POWERS = 12  # that are edited in place. Any more are ticked, like the armoury's.
ROLES = (Character.Role.TEMPLATE, Character.Role.NPC)


class NpcPage:
    """The forms of one NPC, as they are first shown or as they were sent."""

    def __init__(self, seat: Seat, row: Character, request: HttpRequest) -> None:
        game, catalogue, sent = seat.campaign.game, catalogue_of(seat.campaign), request.POST or None
        self.row, self.workshop = row, workshop_of(seat.campaign, catalogue)
        self.first_kind = next(iter(game.powers.carriers))
        sheet: Any = shapes.load(game.sheet, row.sheet) if row.pk else game.sheet()
        self.shown = request.POST.getlist("shown_power") if sent else _own_powers(sheet, self.workshop)
        keys = list(dict.fromkeys(request.POST.getlist("power"))) if sent else self.shown
        self.has_too_many = len(keys) > MOST_POWERS
        self.powers = [self._power(key, sent) for key in keys[: 2 * MOST_POWERS]]
        self.slots = [carrier.slot for carrier in game.powers.carriers.values() if carrier.slot]
        ticked = {slot: [key for key in getattr(sheet, slot) if key not in self.shown] for slot in self.slots}
        others = Catalogue(each for each in catalogue.entries.values() if each.key not in self.shown)
        self.sheet = ShapedForm(replace(sheet, **ticked), others, sent, name=row.name)
        pack = [shapes.load(Item, each) for each in row.pack]
        self.trappings = TrappingsForm(row.notes, pack, catalogue, artwork.portrait, sent, request.FILES or None)

    def _power(self, key: str, sent: QueryDict | None) -> PowerForm:
        stored, kind = self.workshop.catalogue.entries.get(key), self.first_kind
        for its_kind, carrier in self.workshop.vocabulary.carriers.items():
            if isinstance(stored, carrier.shape):
                kind = its_kind
        form = PowerForm(self.workshop, kind, entry_at(self.workshop, kind, key), sent)
        form.is_being_saved = sent is not None
        return form

    def obstacle(self) -> str:
        if self.has_too_many:
            return show(say("A page holds at most %(count)s powers. Make the rest in the armoury.", count=MOST_POWERS))
        is_sound = self.sheet.is_valid() and self.trappings.is_valid()
        return "" if is_sound and all(each.can_be_saved() for each in self.powers) else show(NOT_SAVED)

    def command(self) -> SaveNpc:
        trappings, kept = self.trappings, [each.entry.key for each in self.powers]
        return SaveNpc(
            who=self.row.key if self.row.pk else "",
            name=self.sheet.changes().get("name", "") if self.row.pk else self.sheet.cleaned_data["name"],
            changes=self.sheet.changes(but="name"),
            powers=[EditEntry(each.kind, each.entry.key, each.changes()) for each in self.powers if each.changes()],
            dropped=[key for key in self.shown if key not in kept],
            notes=trappings.cleaned_data["notes"],
            former_notes=trappings.shown("notes"),
            things=trappings.things(),
            coins=trappings.coins(),
            face=trappings.cleaned_data["face"],
            picture=trappings.cleaned_data["picture"] or b"",
        )

    def sharers(self) -> list[str]:
        """The other templates and heroes whom a change to one of these powers would reach."""
        if not self.shown:
            return []
        others = self.row.campaign.characters.filter(is_retired=False).exclude(role=Character.Role.NPC)
        return [
            show(name)
            for name, sheet in others.exclude(pk=self.row.pk).values_list("name", "sheet")
            if any(key in self.shown for slot in self.slots for key in sheet.get(slot, ()))
        ]


def _own_powers(sheet: object, workshop: Workshop) -> list[str]:
    """The starter set's are only ticked."""
    carriers = [each for each in workshop.vocabulary.carriers.values() if each.slot]
    held = [entry for each in carriers for entry in workshop.catalogue.pick(each.shape, getattr(sheet, each.slot))]
    return [entry.key for entry in held if entry.source == "own"][:MOST_POWERS]


def _onwards(request: HttpRequest, seat: Seat, key: str, is_template: bool) -> HttpResponse:
    if request.POST.get("then") == "page":
        return go(request, "npc_page", seat.key, key)
    if request.POST.get("then") == "simulate":
        return go(request, "simulate_npc", seat.key, key)
    return go(request, "bestiary" if is_template else "table", seat.key)


@accepts_upload(artwork.MOST_BYTES)
@gm_only
def npc_page(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    row = Character(campaign=seat.campaign, role=Character.Role.TEMPLATE, name="")
    if key:
        row = get_object_or_404(seat.campaign.characters, key=key, role__in=ROLES)
    npc, refusal = NpcPage(seat, row, request), ""
    is_template = row.role == Character.Role.TEMPLATE
    if request.method == "POST" and not (refusal := npc.obstacle()):
        command = npc.command()
        if not (refusal := send(seat, command)):
            return _onwards(request, seat, command.who, is_template)
    rival_notes = _rival_notes(npc) if refusal else ""
    return page(
        request,
        seat,
        "bestiary/npc.html",
        npc=npc,
        row=row,
        is_template=is_template,
        faces=[(face, " ".join(spellings(face.words))) for face in all_faces().values()],
        most_bytes=artwork.MOST_BYTES,
        most_powers=MOST_POWERS,
        rival_notes=rival_notes,
        refusal=refusal,
    )


def _rival_notes(npc: NpcPage) -> str:
    """Notes that someone else saved meanwhile, if this person has changed them too. Once shown, they give way."""
    form, stored = npc.trappings, npc.row.notes
    if "notes" not in form.changed_data or form.shown("notes") == stored:
        return ""
    form.data = {**dict(form.data.items()), form["notes"].html_initial_name: stored}
    return stored


@gm_only
def new_thug(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = ThugForm(seat.campaign.game, catalogue_of(seat.campaign), request.POST or None)
    if form.is_valid():
        command = SaveNpc("", form.cleaned_data["name"], form.changes())
        if submit(form, seat, lambda: command):
            return _onwards(request, seat, command.who, is_template=True)
    return page(request, seat, "bestiary/thug.html", form=form)
