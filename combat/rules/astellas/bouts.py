"""A round, grouped by who fought whom. Each fighter is in one bout at most, so that his dice are shown once.

A long chain of attackers is cut into short ones, or a large fight would be a single bout that nobody could read.
"""

from dataclasses import dataclass, field

from combat.rules.astellas.exchange import Deed, Exchange

PARTY = "party"


@dataclass(eq=False)
class Bout:
    """`right` is empty when nobody stands against those on the left."""

    left: list[Deed]
    right: list[Deed] = field(default_factory=list)
    action: str = ""  # what brought the first two together

    @property
    def deeds(self) -> list[Deed]:
        return self.left + self.right

    def beside(self, deed: Deed) -> list[Deed]:
        return self.left if any(each is deed for each in self.left) else self.right

    def across_from(self, deed: Deed) -> list[Deed]:
        return self.right if self.beside(deed) is self.left else self.left


def bouts_of(played: Exchange) -> tuple[list[Bout], list[Deed]]:
    """The bouts, and those to whom nothing happened. Melee binds first, then shots, then whatever else has a target."""
    deeds = list(played.deeds.values())
    aimed = [deed for deed in deeds if deed.target in played.deeds and deed.target != deed.who]
    placed: dict[str, Bout] = {}
    for action in ("attack", "shoot"):
        _gather(played, placed, [deed for deed in aimed if deed.action == action])
    _gather(played, placed, [deed for deed in aimed if not deed.strikes])
    _gather_the_reached(played, placed)
    bouts = list(dict.fromkeys(placed[who] for who in played.deeds if who in placed))
    joined = {who: index for index, who in enumerate(played.deeds)}
    for bout in bouts:
        _arrange(bout, joined)
    others = [deed for deed in deeds if deed.who not in placed]
    alone = [Bout([deed]) for deed in others if not _is_idle(deed)]
    return bouts + alone, [deed for deed in others if _is_idle(deed)]


def _gather(played: Exchange, placed: dict[str, Bout], actors: list[Deed]) -> None:
    links = [(deed, played.deeds[deed.target]) for deed in actors]
    acting = {deed.who for deed in actors}
    _pair_off(placed, [(deed, target) for deed, target in links if target.who in acting and target.target == deed.who])
    _pair_off(placed, [(deed, target) for deed, target in links if target.who not in acting])
    # Chains are cut from their loose ends, so whoever is set upon stays with those who set upon him.
    targets = {target.who for _, target in links}
    _pair_off(placed, sorted(links, key=lambda link: link[0].who in targets))
    for deed, target in links:
        if deed.who not in placed:
            _add(placed, deed, target)


def _gather_the_reached(played: Exchange, placed: dict[str, Bout]) -> None:
    """Those whom a power reached, and who are in no bout yet, join its user's."""
    for deed in played.deeds.values():
        if deed.who not in placed and (landings := getattr(deed, "landings", None)):
            user = played.deeds[landings[0].by]
            placed.setdefault(user.who, Bout([user], action=user.action))
            _add(placed, deed, user)


def _pair_off(placed: dict[str, Bout], links: list[tuple[Deed, Deed]]) -> None:
    for deed, target in links:
        if deed.who not in placed and target.who not in placed:
            placed[target.who] = Bout([target], action=deed.action)
            _add(placed, deed, target)


def _add(placed: dict[str, Bout], deed: Deed, target: Deed) -> None:
    bout = placed[deed.who] = placed[target.who]
    is_friendly = deed.side == target.side and not deed.strikes and deed.action != "contest"
    (bout.beside(target) if is_friendly else bout.across_from(target)).append(deed)


def _arrange(bout: Bout, joined: dict[str, int]) -> None:
    """The party is on the left, and each corner is in joining order."""
    for corner in (bout.left, bout.right):
        corner.sort(key=lambda deed: joined[deed.who])
    if bout.right:
        corners = (bout.left, bout.right)
        bout.left, bout.right = sorted(corners, key=lambda corner: (corner[0].side != PARTY, joined[corner[0].who]))


def _is_idle(deed: Deed) -> bool:
    notes = [note for note in deed.notes if note.kind != "ordered"]
    has_news = deed.pool or deed.trials or deed.changes or deed.wounds or deed.marks or notes
    return deed.action in ("wait", "defend") and not has_news
