"""The events of chat. Their words are in `combat/narration/chat.py`."""

from typing import Any

from combat.commands.chat.inline import Piece
from combat.rules.facts import EventFacts
from combat.rules.notation.rolling import Result
from combat.rules.words import Text


class Message(EventFacts):
    sender: str
    voice: Text  # the character who speaks, or blank
    to: str  # "seat", or one of EVERYONE, GMS and BLIND in `drafts.py`
    recipient: str  # that seat's name
    text: str
    pieces: list[Piece] | None = None  # the text with its rolls made, left out if it has none or they are not for him
    portrait: str | None = None  # a villager's, as it was then, left out if he had none

    def as_dict(self) -> dict[str, Any]:
        optional = ("pieces", "portrait")
        return {name: fact for name, fact in self.__dict__.items() if name not in optional or fact is not None}


class Said(Message, kind="chat_said"):
    pass


class Emoted(Message, kind="chat_emoted"):
    pass


class Rolled(Message, kind="chat_rolled"):
    result: Result | None  # None if a blind roll failed


class RolledBlind(Message, kind="chat_rolled_blind"):
    """What the roller is told in place of the result."""
