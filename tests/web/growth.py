"""What the tests of edits, approval and levels share."""

import re
from html import unescape

from django.urls import reverse

from combat.commands import execution
from combat.commands.campaigns.edits import (
    EditCharacter,
)
from combat.models import Character
from combat.store import careers

NICOS_LEVEL = {"level": 2, "picks": ["short_axes", "running", "aim"]}


def words_in(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def row(cast, name="Nico"):
    return next(each for each in Character.objects.filter(role="player") if str(each) == name)


def edit(cast, seat, name="Nico", **changes):
    execution.execute(seat, EditCharacter(row(cast, name).key, changes))


def control(cast, control):
    cast.send(cast.gm, "set_sheet_control", control=control)


def answer(cast, command="approve_request", kind="edit", name="Nico", seat=None, **values):
    request = careers.request_of(row(cast, name), kind)
    cast.send(seat or cast.gm, command, character=row(cast, name).key, request=request.id, **values)


def award(cast, amount, *names, **values):
    cast.send(cast.gm, "award_experience", amount=amount, who=[row(cast, name).key for name in names], **values)


def undo(cast):
    cast.send(
        cast.gm,
        "undo",
        entry=cast.table.campaign.journal.filter(is_undoable=True, is_undone=False).latest("number").number,
    )


def seen(cast, seat):
    return words_in(cast.screen(seat))


def address(seat, path):
    return reverse("table", args=[seat.key]) + path


def read(cast, seat, path):
    return words_in(cast.client(seat).get(address(seat, path)).content.decode())
