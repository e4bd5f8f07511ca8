"""What the table says of the round: where it stands, who is waited for, and how the GM moves it on."""

from collections.abc import Sequence
from dataclasses import dataclass

from combat.rules.prompts import DECLARE, MOVE
from combat.rules.words import Phrase, Text, say
from combat.wording import show

MOST_NAMED = 3  # of those who are waited for. More are only counted.


@dataclass
class Wait:
    words: Phrase
    icon: str = ""
    is_my_move: bool = False


@dataclass
class Advance:
    """The GM's button for moving on."""

    words: Phrase
    is_primary: bool
    cuts_short: bool  # someone has yet to choose


def title(number: int, kind: str) -> Phrase:
    if number:
        return say("Round %(number)s", number=number)
    return say("Parley") if kind == "parley" else say("Taking positions")


def wait(
    kind: str, awaited: Sequence[Text], *, is_my_move: bool, is_held: bool, is_decided: bool, is_gm: bool = False
) -> Wait:
    if is_held:
        return Wait(say("Paused until the GM goes on"))
    if is_decided and kind in (MOVE, DECLARE):
        return Wait(say("The fight seems decided"))
    if is_my_move and not is_decided:
        return Wait(say("Your move"), is_my_move=True)
    if len(awaited) > MOST_NAMED:
        return Wait(say("Waiting for %(count)s fighters", count=len(awaited)), "hourglass")
    if awaited:
        return Wait(say("Waiting for %(names)s", names=", ".join(map(show, awaited))), "hourglass")
    return Wait(say("Waiting for you") if is_gm else say("Waiting for the GM"))


def advance(number: int, kind: str, *, is_awaiting: bool, is_rolling: bool, is_decided: bool) -> Advance:
    cuts_short = bool(number) and is_awaiting
    words = _advance_words(number, kind, is_awaiting, is_rolling)
    return Advance(words, is_primary=not (is_decided or cuts_short), cuts_short=cuts_short)


def _advance_words(number: int, kind: str, is_awaiting: bool, is_rolling: bool) -> Phrase:
    if not number:
        return say("Begin")
    if is_rolling:
        return say("Roll for them")
    if kind == MOVE:
        return say("Reveal the moves")
    if kind == DECLARE:
        return say("Roll now")
    return say("Take the defaults") if is_awaiting else say("Go on")
