"""Whose doing each change of a finished round was. A fighter's shares add up to what really changed."""

from collections import Counter
from dataclasses import dataclass, field

from combat.rules.astellas.cover import Blow, blows_by_target
from combat.rules.astellas.exchange import Deed, Exchange, Landing
from combat.rules.words import Text

COSTS = ("weight", "technique")
LIMITS = ("minimum", "maximum")
SCORE_OF_FACE = {4: "vigor", 5: "health"}


@dataclass
class Share:
    """Part of the change in one score."""

    score: str
    amount: int
    term: str
    name: Text = ""
    by: str = ""  # nobody, when it is his own doing or an old entry does not say


@dataclass
class Hit:
    """All that one fighter did to another."""

    by: Deed
    changes: dict[str, int] = field(default_factory=dict)  # 0 where there was nothing left to lose
    wounds: list[int] = field(default_factory=list)
    effects: list[Text] = field(default_factory=list)
    has_dice: bool = False
    is_stray: bool = False

    @property
    def hurts(self) -> bool:
        return bool(self.wounds) or any(amount < 0 for amount in self.changes.values())


@dataclass
class Account:
    """What the round did to one fighter."""

    hits: list[Hit]
    own: list[Share]


def accounts(played: Exchange) -> dict[str, Account]:
    if played.reached != "done":
        return {who: Account([], []) for who in played.deeds}
    blows = blows_by_target(played)
    return {who: _account(played, deed, blows.get(who, [])) for who, deed in played.deeds.items()}


def _account(played: Exchange, victim: Deed, blows: list[Blow]) -> Account:
    landings = _landings(played, victim)
    causes = {*(striker.who for striker, _, _ in blows), *(each.by for each in landings)} - {victim.who}
    hits = {who: Hit(deed) for who, deed in played.deeds.items() if who in causes}
    for striker, pool, die in blows:
        hit = hits[striker.who]
        hit.has_dice, hit.is_stray = True, pool is striker.strays
        if die.face not in SCORE_OF_FACE:
            hit.wounds.append(pool.severity)
    for each in landings:
        if each.by in hits:
            hits[each.by].effects.append(each.name)
    own = []
    for score in victim.changes:
        for share in _shares(victim, score, blows, landings):
            if share.by in hits:
                changes = hits[share.by].changes
                changes[score] = changes.get(score, 0) + share.amount
            elif share.amount:
                own.append(share)
    _blame_for_the_last_injury(victim, list(hits.values()))
    return Account(list(hits.values()), own)


def _shares(victim: Deed, score: str, blows: list[Blow], landings: list[Landing]) -> list[Share]:
    """In the order in which they are honoured, if there was not enough for all."""
    dice = Counter(striker.who for striker, _, die in blows if SCORE_OF_FACE.get(die.face) == score)
    shares = [Share(score, -count, "dice", by=who) for who, count in dice.items()]
    for index, part in enumerate(victim.changes[score].parts):
        if part.term not in ("fatigue", "injury", *LIMITS):
            by = next((each.by for each in landings if index in each.parts.get(score, ())), "")
            shares.append(Share(score, part.value, part.term, part.name, by))
    shares.sort(key=lambda share: (share.term not in COSTS, share.term == "fall"))
    return _cut_to(victim.changes[score].total, score, shares)


def _cut_to(total: int, score: str, shares: list[Share]) -> list[Share]:
    """A score stops at 0 and at its maximum, and whatever came last did that much less."""
    excess = sum(share.amount for share in shares) - total
    for share in reversed(shares):
        if share.amount * excess > 0:
            cut = min(share.amount, excess, key=abs)
            share.amount -= cut
            excess -= cut
    return [*shares, Share(score, -excess, "maximum")]  # he may have stood above a maximum that has since fallen


def _blame_for_the_last_injury(victim: Deed, hits: list[Hit]) -> None:
    """With no Health left it became a wound, as severe as the worst of them."""
    injurers = [hit for hit in hits if "health" in hit.changes]
    if injurers and any(note.kind == "health_gone" for note in victim.notes):
        max(injurers, key=_severity).wounds.append(victim.injury_severity)


def _severity(hit: Hit) -> int:
    pool = hit.by.strays if hit.is_stray else hit.by.pool
    return pool.severity if pool else 0


def _landings(played: Exchange, victim: Deed) -> list[Landing]:
    return victim.landings if hasattr(victim, "landings") else _recalled(played, victim)


def _recalled(played: Exchange, victim: Deed) -> list[Landing]:
    """An older entry names a weapon's effect in its user's notes, and a declared technique in his order."""
    landings, techniques = [], []
    for deed in played.deeds.values():
        if victim.who in deed.foes:
            effects = [note for note in deed.notes if note.kind == "effect" and note.name == victim.name]
            landings += [Landing(deed.who, note.text) for note in effects]
        if deed.target == victim.who and deed.techniques and deed.order.technique:
            techniques.append(Landing(deed.who, deed.order.technique))
    for score, by in victim.changes.items():
        for index, part in enumerate(by.parts):
            users = [each for each in landings + techniques if each.name == part.name and score not in each.parts]
            if part.term == "effect" and users:
                users[0].parts[score] = [index]
    return landings + [each for each in techniques if each.parts]
