"""Reads the slash commands at the start of a message. One that is mistyped is refused, and never said aloud."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from combat.commands.chat import names
from combat.commands.rooms.company import at_hand
from combat.models import Seat, Villager
from combat.rules.notation.formula import Mistake
from combat.rules.searching import fold, spellings
from combat.rules.words import Text, say
from combat.store import villagers
from combat.store.table import Table

# Where a message goes, unless it is to one seat, by its key.
EVERYONE, GMS, BLIND = "all", "gm", "blind"
GM_NAMES = ("gm", "dm", "mestre")
LONGEST_NAME = 60

SLASH = re.compile(r"\s*/([^\W\d_]+)")
ROLLS = ("r", "roll", "rolar")
AIMED_ROLLS = {
    **dict.fromkeys(("pr", "publicroll"), EVERYONE),
    **dict.fromkeys(("gr", "gmr", "gmroll"), GMS),
    **dict.fromkeys(("br", "broll", "blindroll"), BLIND),
}


@dataclass
class Draft:
    typed: str
    to: str
    voice: Text  # the character who speaks, if any
    kind: Literal["said", "emoted", "rolled"] = "said"
    start: int = 0  # of the words or the formula, past the commands
    villager: Villager | None = None  # whose voice it is
    is_new_voice: bool = False  # the GM has typed a name that nobody has

    @property
    def words(self) -> str:
        return self.typed[self.start :].strip()

    def obey_slashes(self, table: Table, seat: Seat) -> None:
        while self.kind == "said" and (slash := SLASH.match(self.typed, self.start)):
            name, self.start = slash[1].lower(), slash.end()
            if name in ROLLS or name in AIMED_ROLLS:
                self.kind, self.to = "rolled", AIMED_ROLLS.get(name, self.to)
            elif name in ("sr", "selfroll"):
                self.kind, self.to = "rolled", seat.key
            elif name in ("me", "em", "emote", "eu"):
                self.kind = "emoted"
            elif name in ("w", "whisper", "sussurrar"):
                self._address(table)
            elif name in ("as", "como"):
                self._impersonate(table, seat)
            elif name in ("ooc", "off"):
                self.voice, self.villager, self.is_new_voice = "", None, False
            else:
                cause = say("There is no /%(name)s. Try /r, /gr, /br, /w, /as or /me.", name=slash[1][:30])
                raise Mistake(cause, (slash.start(1) - 1, slash.end()))

    def _address(self, table: Table) -> None:
        people: list[tuple[Text, str]] = [(one.name, one.key) for one in table.seats.values() if not one.is_screen]
        people += [(table.scene.name(who), each.key) for each in table.seats.values() for who in table.held_by(each)]
        # Nobody gets the GM's whispers by calling himself "GM".
        people = [(name, key) for name, key in people if not isinstance(name, str) or names.fold(name) not in GM_NAMES]
        mention = names.find(self.typed, self.start, [*people, *((name, GMS) for name in GM_NAMES)])
        if mention.key is None:
            raise Mistake(
                say("Nobody at this table is called “%(name)s”.", name=mention.name[:LONGEST_NAME]), mention.span
            )
        self.to, self.start = mention.key, mention.span[1]

    def _impersonate(self, table: Table, seat: Seat) -> None:
        known = {each.key: each for each in villagers.living(table.campaign)} if seat.is_gm else {}
        mention = self._speaker([(table.scene.name(who), who) for who in voices(table, seat)], known.values())
        if mention.key is None and not seat.is_gm:
            raise Mistake(say("That character is not yours."), mention.span)
        if mention.key is None and len(mention.name) > LONGEST_NAME:
            raise Mistake(
                say("That name is too long: the limit is %(most)s characters.", most=LONGEST_NAME), mention.span
            )
        self.villager, self.start = known.get(mention.key or ""), mention.span[1]
        self.is_new_voice = mention.key is None and not _is_a_character(table, mention.name)
        if self.villager:
            self.voice = self.villager.name
        else:
            self.voice = table.scene.name(mention.key) if mention.key else mention.name

    def _speaker(self, characters: list[tuple[Text, str]], others: Iterable[Villager]) -> names.Mention:
        """A name that fits both a villager and a character is the character's."""
        try:
            return names.find(self.typed, self.start, [*characters, *((each.name, each.key) for each in others)])
        except Mistake:
            if (mention := names.find(self.typed, self.start, characters)).key is None:
                raise
            return mention


def _is_a_character(table: Table, name: str) -> bool:
    return any(fold(name) in spellings(each.name) for each in table.scene.characters.values())


def voices(table: Table, seat: Seat) -> list[str]:
    """The characters that a seat is offered to speak as."""
    if not seat.is_gm:
        return table.held_by(seat)
    return [key for key in at_hand(table) if not table.scene.characters[key].is_seated]
