"""Tests that are written in words, such as “Percepção 3” or “Saving throw 14”."""

import re
from dataclasses import dataclass, field

from django.conf import settings

from combat.board.pins import TrapWords
from combat.commands.base import TableCommand
from combat.models import Seat
from combat.rules.catalogue import Catalogue
from combat.rules.game import Game
from combat.rules.hazards import Check
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal
from combat.rules.searching import fold
from combat.rules.secrecy import Secrecy
from combat.rules.words import Phrase, Text, say
from combat.store.table import Table
from combat.wording import show, speaking

LONGEST = 80
# What people write around a test's name and its difficulty.
FILLER = frozenset(
    "a an of de test teste check at com difficulty dificuldade dif dc cd against contra vs".split()  # noqa: SIM905
)


def _gist(words: str) -> str:
    found = re.findall(r"[^\W\d_]+|(?<=\s)[-−]\d+|\d+", fold(words))
    return " ".join(word for word in found if word not in FILLER)


def _spellings(name: Phrase | Text) -> set[str]:
    spellings = set()
    for language, _ in settings.LANGUAGES:
        with speaking(language):
            spellings.add(_gist(show(name)))
    return spellings - {""}


def _difficulty(game: Game, written: str) -> str:
    """Portuguese words for it take either gender, as in “moderado” and “moderada”."""
    for key, name in game.hazards.grades.items():
        if written.rstrip("ao") in {each.rstrip("ao") for each in _spellings(name)}:
            return key
    return written


def read_test(game: Game, text: str, catalogue: Catalogue) -> Check | None:
    if len(text) > LONGEST:
        return None
    gist = _gist(text)
    named = [(words, trait) for trait, name in game.hazards.traits(catalogue) for words in _spellings(name)]
    for words, trait in sorted(named, key=lambda each: -len(each[0])):
        if f"{gist} ".startswith(f"{words} "):
            return game.hazards.check(trait, _difficulty(game, gist[len(words) :].strip()))
    return None


def is_test(game: Game, text: str, catalogue: Catalogue | None = None) -> bool:
    """Skills are the campaign's own, so they are known only with its catalogue."""
    return read_test(game, text, catalogue or Catalogue()) is not None


def not_a_test(game: Game, text: str) -> Phrase:
    return say(
        "“%(text)s” is not a test of this game. Write its name and its difficulty, as in “%(example)s”.",
        text=text[:LONGEST],
        example=game.hazards.example,
    )


def check_in(table: Table, text: str) -> Check:
    if check := read_test(table.game, text, table.scene.catalogue):
        return check
    raise Malformed(not_a_test(table.game, text))


@dataclass
class AskInWords(TableCommand):
    text: TrapWords
    who: list[str] = field(default_factory=list)
    secrecy: Secrecy = "open"

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if not self.who:
            raise Refusal(say("Select someone first."))
        table.game.hazards.ask(table.scene, play, check_in(table, self.text), self.who, self.secrecy)
