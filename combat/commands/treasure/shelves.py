"""What containers and roll tables share: a name that links lead to, and being removed and brought back."""

from typing import Annotated

from pydantic import Field

from combat.commands.events import Edited, Retired
from combat.models import Container, RollTable, Seat
from combat.rules.play import Play
from combat.rules.refusals import Malformed
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store.links import keep_links_to

LONGEST_NAME = 60

Key = Annotated[str, Field(max_length=40, pattern=r"^[\w-]*$")]


def checked_name(typed: str) -> str:
    if not (name := one_line(typed)):
        raise Malformed(say("Give it a name."))
    if len(name) > LONGEST_NAME:
        raise Malformed(say("A name has at most %(most)s characters.", most=LONGEST_NAME))
    return name


def edit_on_shelf(row: Container | RollTable, seat: Seat, play: Play, name: str, is_retired: bool | None) -> None:
    if is_retired is None:
        if (name := checked_name(name)) != row.name:
            keep_links_to(row.campaign, row.name)
        row.name = name
        play.confide(Edited(name=row.name, by=seat.name))
    else:
        row.is_retired = is_retired
        play.confide(Retired(name=row.name, on=is_retired))
    row.save(update_fields=["name", "is_retired"])
