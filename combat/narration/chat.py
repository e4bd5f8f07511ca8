"""The words around talk and free rolls."""

from combat.commands.chat.events import Emoted, Message, Rolled, RolledBlind, Said
from combat.commands.chat.inline import Piece
from combat.display.portraits import villager_portrait_address
from combat.narration.rolls import totals, workings
from combat.rules.prose import (
    Either,
    Icon,
    Paragraph,
    Portrait,
    Section,
    Span,
    Words,
    bold,
    bracketed,
    labelled,
    listed,
    paragraph,
    spaced,
    styled,
    together,
)
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

WITHHELD = paragraph(say("Only the GM sees the result."), style="muted")
FAILED = paragraph(
    say("No result: the formula divided by zero or went past a limit. Only the GM knows."), style="muted"
)

WORDINGS = Wordings()


@WORDINGS.add
def _said(facts: Said) -> Section:
    return _message(facts, labelled(_speaker(facts), _words(facts, "bdi")), _inline_rolls(facts))


@WORDINGS.add
def _emoted(facts: Emoted) -> Section:
    return _message(facts, spaced(_speaker(facts), _words(facts, "i")), _inline_rolls(facts))


@WORDINGS.add
def _rolled(facts: Rolled) -> Section:
    if not facts.result:
        return _without_result(facts, FAILED)
    in_brief = Either(on_screen=bold("=", totals(facts.result), style="in-brief"))
    opening = spaced(_speaker(facts), say("rolls"), _words(facts, "bdi"), in_brief)
    return _message(facts, opening, [*workings([facts.result]), *(_inline_rolls(facts) if facts.pieces else ())])


@WORDINGS.add
def _rolled_blind(facts: RolledBlind) -> Section:
    return _without_result(facts, WITHHELD)


def _without_result(facts: Message, reason: Paragraph) -> Section:
    formula = Span([facts.text], tag="bdi", style="words")
    return _message(facts, spaced(_speaker(facts), say("rolls"), formula), [reason])


def _message(facts: Message, opening: Words, rest: list[Paragraph]) -> Section:
    return Section([Paragraph(opening, is_toast=True), *rest], "chat" if facts.to == "all" else "chat private")


def _speaker(facts: Message) -> Span:
    name = bold(Span([facts.voice or facts.sender], tag="bdi"), style="voice" if facts.voice else "")
    face = villager_portrait_address(facts.portrait or "")
    sender = Either(in_text=bracketed(facts.sender)) if facts.voice else None
    return spaced(Portrait(face) if face else None, _privacy(facts), name, sender)


def _privacy(facts: Message) -> Words:
    if facts.to == "all":
        return None
    icon, words = _audience(facts)
    return Either(styled("privacy", Icon(icon), words), bracketed(words))


def _audience(facts: Message) -> tuple[str, Phrase]:
    if facts.to == "seat":
        return "lock", say("Whisper to %(name)s", name=facts.recipient)
    if facts.to == "blind":
        return "eye-off", say("Blind roll")
    return "lock", say("To the GM")


def _words(facts: Message, tag: str) -> Span:
    """In a `bdi`, right-to-left writing cannot reorder what stands around it."""
    words = listed(map(_piece, facts.pieces), "") if facts.pieces else facts.text
    return Span([words], tag=tag, style="words")


def _piece(piece: Piece) -> Span:
    return together(piece.words, bold(totals(piece.result), style="inline-roll") if piece.result else None)


def _inline_rolls(facts: Message) -> list[Paragraph]:
    if facts.pieces:
        return workings([piece.result for piece in facts.pieces if piece.result])
    if facts.to != "blind":
        return []
    return [FAILED if "pieces" in vars(facts) else WITHHELD]
