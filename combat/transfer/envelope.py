"""What the campaign's and the character's files both begin with: what they hold, in which format, for which game."""

from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Ge
from pydantic_core import from_json

from combat import shapes
from combat.models.document import current_format
from combat.rules.game import Game
from combat.rules.games import GAMES
from combat.rules.refusals import Malformed
from combat.rules.words import Phrase, say
from combat.transfer.saved_text import saved_text

NOT_THAT = {
    "campaign": say("This is not a campaign's file, or it is damaged or incomplete."),
    "character": say("This is not a character's file."),
    "adventure": say("This is not an adventure's file, or it is damaged or incomplete."),
}
# By what the file holds, and then what was expected.
ELSEWHERE = {
    ("campaign", "adventure"): say("This file holds a whole campaign. Import it from “My tables”."),
    ("adventure", "campaign"): say("This file holds an adventure. Import it at a table, under Notes."),
}


@dataclass
class Formats:
    format: Annotated[int, Ge(1)]
    documents: Annotated[int, Ge(1)] = 1  # the format of the sheets, fights and other stored JSON inside


def read_json(data: bytes | str) -> Any:
    try:
        return from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(say("It is not valid JSON (%(cause)s).", cause=str(error))) from error


def read_saved_json(data: bytes) -> Any:
    """For a file that may have been through a text editor."""
    saved = saved_text(data)
    return read_json(saved.text if saved else "")


def open_envelope(data: Any, holds: str, newest: int) -> tuple[Game, int]:
    """Returns the game, and the format of the documents."""
    if not isinstance(data, dict) or data.get("holds") != holds:
        found = str(data.get("holds")) if isinstance(data, dict) else ""
        raise Malformed(ELSEWHERE.get((found, holds), NOT_THAT[holds]))
    formats = shapes.read(Formats, data)
    if formats.format > newest or formats.documents > current_format():
        found, known = f"{formats.format}.{formats.documents}", f"{newest}.{current_format()}"
        raise Malformed(
            say(
                "This file is from a newer Astellas, in format %(found)s, and this one reads up to %(known)s. "
                "Update Astellas first.",
                found=found,
                known=known,
            )
        )
    if str(data.get("game")) not in GAMES:
        raise Malformed(say("“%(name)s” must be one of: %(options)s.", name="game", options=", ".join(GAMES)))
    return GAMES[data["game"]], formats.documents


def damaged(where: str, cause: Phrase) -> Malformed:
    return Malformed(say("The file is damaged, in %(where)s. %(cause)s", where=where, cause=cause))
