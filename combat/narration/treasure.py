"""The words for containers, coins and roll tables."""

from combat.commands.chat.inline import Piece
from combat.commands.events import MovedItem
from combat.commands.treasure import events
from combat.narration.rolls import totals, workings
from combat.rules.coins import name_of_many
from combat.rules.prose import (
    Icon,
    Paragraph,
    Section,
    Span,
    Words,
    bold,
    bracketed,
    listed,
    paragraph,
    spaced,
    together,
)
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()

WORDINGS.sentence(events.ContainerClosed, say("Closed: %(name)s."), "package")
WORDINGS.sentence(events.ContainerReset, say("As it was prepared again: %(name)s."), "rotate-ccw")


def things(items: list[MovedItem]) -> Words:
    return listed(map(_thing, items)) if items else say("nothing")


def _thing(item: MovedItem) -> Words:
    name, count = item["name"], item["quantity"]
    if count == 1:
        return name
    return spaced(count, name_of_many(name) or spaced("×", name))


@WORDINGS.add
def _opened(facts: events.ContainerOpened) -> Paragraph:
    words = say("The party looks into %(name)s: %(things)s.", name=facts.name, things=things(facts.items))
    return paragraph(Icon("package-open"), words, is_toast=True)


@WORDINGS.add
def _filled(facts: events.ContainerFilled) -> Paragraph:
    words = say("The GM adds to %(name)s: %(things)s.", name=facts.name, things=things(facts.items))
    return paragraph(Icon("package"), words)


@WORDINGS.add
def _lightened(facts: events.ContainerLightened) -> Paragraph:
    words = say("The GM removes from %(name)s: %(things)s.", name=facts.name, things=things(facts.items))
    return paragraph(Icon("package"), words)


@WORDINGS.add
def _taken_out(facts: events.TakenOut) -> Paragraph:
    taken = things(facts.items)
    words = say("%(name)s takes from %(source)s: %(things)s.", name=facts.name, source=facts.source, things=taken)
    return paragraph(Icon("hand-coins"), words, is_toast=True)


@WORDINGS.add
def _put_in(facts: events.PutIn) -> Paragraph:
    put = things(facts.items)
    words = say("%(name)s puts in %(container)s: %(things)s.", name=facts.name, container=facts.container, things=put)
    return paragraph(Icon("package"), words, is_toast=True)


@WORDINGS.add
def _stashed(facts: events.Stashed) -> Paragraph:
    words = say("From %(source)s to the party stash: %(things)s.", source=facts.source, things=things(facts.items))
    return paragraph(Icon("package"), words, is_toast=True)


@WORDINGS.add
def _coins_split(facts: events.CoinsSplit) -> Paragraph:
    words = say(
        "The coins from %(sources)s are split among %(names)s. Each gets: %(share)s.",
        sources=listed(facts.sources),
        names=listed(facts.names),
        share=things(facts.share),
    )
    left = say("Left over, in the party stash: %(things)s.", things=things(facts.left)) if facts.left else None
    return paragraph(Icon("coins"), words, left, is_toast=True)


@WORDINGS.add
def _purse_changed(facts: events.PurseChanged) -> Paragraph:
    if facts.is_spent:
        words = say("%(name)s spends: %(things)s.", name=facts.name, things=things(facts.items))
    else:
        words = say("%(name)s gains: %(things)s.", name=facts.name, things=things(facts.items))
    return paragraph(Icon("coins"), words, say("The purse is worth %(total)s gold.", total=facts.total))


@WORDINGS.add
def _counted_as_coins(facts: events.CountedAsCoins) -> Paragraph:
    words = say(
        "%(name)s moves “%(written)s” into the purse: %(things)s.",
        name=facts.name,
        written=things(facts.written),
        things=things(facts.items),
    )
    return paragraph(Icon("coins"), words)


@WORDINGS.add
def _table_rolled(facts: events.TableRolled) -> Section:
    opening = together(spaced(facts.name, bracketed(facts.dice, "=", facts.total)), ":")
    result = Span([listed(map(_piece, facts.pieces), "")], tag="bdi", style="words")
    line = paragraph(Icon("eye-off" if facts.is_secret else "dices"), opening, result, is_toast=True)
    dice = workings([piece.result for piece in facts.pieces if piece.result])
    return Section([line, *dice], "chat private" if facts.is_secret else "chat")


def _piece(piece: Piece) -> Span:
    return together(piece.words, bold(totals(piece.result), style="inline-roll") if piece.result else None)


@WORDINGS.add
def _result_told(facts: events.ResultTold) -> Paragraph:
    return paragraph(Icon("megaphone"), say("The GM tells:"), Span([facts.words], tag="bdi"), is_toast=True)
