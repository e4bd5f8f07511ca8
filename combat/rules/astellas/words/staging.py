"""A round as the stage lays it out, and what it asks the scene to draw."""

from collections import Counter
from dataclasses import dataclass

from combat.rules.astellas.bouts import Bout
from combat.rules.astellas.exchange import Deed, Exchange
from combat.rules.astellas.reckoning import Account
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.astellas.words.exchanges import QUESTIONS
from combat.rules.astellas.words.notes import GRAVE
from combat.rules.astellas.words.orders import action_icon, order
from combat.rules.astellas.words.sentences import Report, report
from combat.rules.glossary import signed
from combat.rules.prose import Icon, Paragraph, Span, Words, spaced
from combat.rules.strokes import Loss, Strike
from combat.rules.words import say

MOST_OF_A_FEW = 3


@dataclass
class Duellist:
    deed: Deed
    caption: Words
    is_felled: bool


@dataclass
class StagedBout:
    deeds: list[Deed]
    left: list[Duellist]
    right: list[Duellist]
    versus: Icon | None
    involved: str  # the keys of those in it, and of those who hit them from another bout
    sentences: list[Span]


@dataclass
class Staged:
    crowd: str
    bouts: list[StagedBout]
    footnotes: list[Paragraph]
    question: Words  # that holds the round up
    strikes: list[Strike]
    losses: list[Loss]


def staged(played: Exchange) -> Staged:
    told = report(played)
    is_done, reckoned = played.reached == "done", told.accounts
    bouts = [_bout(bout, sentences, reckoned) for bout, sentences in told.bouts]
    return Staged(
        crowd=_crowd(told),
        bouts=_for_even_columns(bouts) if told.is_crowded else bouts,
        footnotes=told.footnotes,
        question=None if is_done else spaced(say("Waiting for a choice:"), QUESTIONS[played.reached]),
        strikes=_strikes(played, reckoned),
        losses=[loss for who, account in reckoned.items() for loss in _losses(who, account)],
    )


def _height(bout: StagedBout) -> float:
    """In lines of text, roughly."""
    return 1 + 1.5 * max(len(bout.left), len(bout.right)) + len(bout.sentences)


def _for_even_columns(bouts: list[StagedBout]) -> list[StagedBout]:
    """A desk breaks the list into two columns, and cannot break a bout."""
    columns: tuple[list[StagedBout], list[StagedBout]] = [], []
    for bout in sorted(bouts, key=_height, reverse=True):
        min(columns, key=lambda column: sum(map(_height, column))).append(bout)
    return columns[0] + columns[1]


def _crowd(told: Report) -> str:
    if told.is_crowded:
        return "many"
    count = sum(len(bout.deeds) for bout, _ in told.bouts)
    return "few" if count <= MOST_OF_A_FEW and len(told.bouts) < MOST_OF_A_FEW else "some"


def _bout(bout: Bout, sentences: list[Paragraph], reckoned: dict[str, Account]) -> StagedBout:
    def corner(deeds: list[Deed]) -> list[Duellist]:
        return [Duellist(deed, _caption(bout, deed), _is_felled(deed)) for deed in deeds]

    strikers = [hit.by for deed in bout.deeds for hit in reckoned[deed.who].hits]
    return StagedBout(
        deeds=bout.deeds,
        left=corner(bout.left),
        right=corner(bout.right),
        versus=_versus(bout),
        involved=" ".join(dict.fromkeys(deed.who for deed in bout.deeds + strikers)),
        # They stand in a <summary>, which may hold no paragraph.
        sentences=[Span([each.words], tag="span", style=each.style) for each in sentences],
    )


def _versus(bout: Bout) -> Icon | None:
    if not bout.right:
        return None
    return Icon("swords") if bout.action == "attack" else action_icon(bout.action)


def _caption(bout: Bout, deed: Deed) -> Words:
    """A plain attack leaves out what the layout already says."""
    if not deed.strikes or deed.order.technique:
        return order(deed.order)
    said: list[Words] = []
    if deed.action != bout.action:
        said.append(action_icon(deed.action))
    if [each.who for each in bout.across_from(deed)] != [deed.target]:
        said += ["→", deed.order.target]
    return spaced(*said) if said else None


def _is_felled(deed: Deed) -> bool:
    return any(each.kind in GRAVE for each in deed.notes)


def _strikes(played: Exchange, reckoned: dict[str, Account]) -> list[Strike]:
    """Each declared attack, and each blow that fell on someone else."""
    if played.reached == "declared":
        return []
    beat = "damage" if played.reached == "done" else "land"
    lands = {(deed.who, deed.target): False for deed in played.deeds.values() if deed.strikes}
    for who, account in reckoned.items():
        lands |= {(hit.by.who, who): True for hit in account.hits if hit.hurts}
    return [
        Strike(by, target, "shot" if played.deeds[by].action == "shoot" else "melee", has_landed, beat)
        for (by, target), has_landed in lands.items()
    ]


def _losses(who: str, account: Account) -> list[Loss]:
    """What others did to him. His own costs would put a figure on nearly everyone."""
    lost: Counter[str] = Counter()
    for hit in account.hits:
        lost.update(hit.changes)
    amounts = {GLOSSARY.score_icons[score]: signed(amount) for score, amount in lost.items() if amount < 0}
    if severities := [severity for hit in account.hits for severity in hit.wounds]:
        amounts["bandage"] = str(max(severities))
    return [Loss(who, icon, amount, "damage") for icon, amount in amounts.items()]
