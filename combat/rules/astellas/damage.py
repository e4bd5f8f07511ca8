"""Damage lands on everyone together, and some fall."""

from combat.rules.astellas.cover import Blow, blows_by_target
from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.sheet import Wound, change_score
from combat.rules.astellas.state import Fighter, Scene
from combat.rules.play import Play


def deal_damage(scene: Scene, play: Play, exchange: Exchange) -> None:
    blows, fighters = blows_by_target(exchange), scene.ongoing.fighters
    for who, deed in exchange.deeds.items():
        if who in blows:
            _count_blows(fighters, deed, blows[who])
        if deed.action == "catch_breath":
            _catch_breath(scene, deed)
        suffer(scene, play, deed, fighters[who])


def _count_blows(fighters: dict[str, Fighter], victim: Deed, blows: list[Blow]) -> None:
    faces = []
    for striker, pool, die in blows:
        fighters[striker.who].tally.dealt += 1
        faces.append(die.face)
        if die.face == 6:
            victim.wounds.append(pool.severity)
        elif die.face == 5:
            victim.injury_severity = max(victim.injury_severity, pool.severity)
    fighters[victim.who].tally.taken += len(blows)
    victim.change("vigor", "fatigue", -faces.count(4))
    victim.change("health", "injury", -faces.count(5))


def _catch_breath(scene: Scene, deed: Deed) -> None:
    if deed.foes:
        deed.notes.append(Note("no_breath"))
    else:
        deed.change("vigor", "constitution", scene.characters[deed.who].sheet.constitution)


def suffer(scene: Scene, play: Play, deed: Deed, fighter: Fighter | None) -> None:
    """Makes the deed's changes, and cuts each sum to what really changed. Outside a fight nobody falls."""
    condition = scene.characters[deed.who].condition
    moved = _apply_all(scene, deed) if deed.changes or deed.secret_costs else {}
    if deed.injury_severity and condition.health == 0:
        deed.wounds.append(deed.injury_severity)
        deed.notes.append(Note("health_gone"))
    for severity in deed.wounds:
        condition.wounds.append(wound := Wound(play.new_id(), severity))
        if fighter:
            fighter.pain.append(wound.id)
    if fighter is None or not deed.was_standing or fighter.down:  # he may have been felled by hand since the roll
        return
    has_lost_heart = moved.get("morale", 0) < 0 and condition.morale == 0
    if deed.wounds or condition.vigor == 0:
        deed.change("morale", "fall", -1)
        _apply(scene, deed, "morale", -1)
        deed.notes.append(Note("falls_wounded" if deed.wounds else "falls_exhausted"))
    elif not has_lost_heart:
        return
    fighter.down, fighter.spurred = True, False
    fighter.tally.falls += 1
    if condition.morale == 0:
        deed.notes.append(Note("gives_up"))


def _apply_all(scene: Scene, deed: Deed) -> dict[str, int]:
    hidden, moved = deed.secret_costs, {}
    for score, by in deed.changes.items():
        if score not in hidden:
            moved[score] = _apply(scene, deed, score, by.total)
    for score, cost in hidden.items():
        moved[score] = _apply_with_a_secret_cost(scene, deed, score, cost)
    return moved


def _apply(scene: Scene, deed: Deed, score: str, by: int) -> int:
    moved = change_score(scene.characters[deed.who], score, by, scene.catalogue)
    if moved != by:
        deed.change(score, "minimum" if moved > by else "maximum", moved - by)
    if by > 0 and moved == 0:
        deed.notes.append(Note("at_maximum", text=score))
    return moved


def _apply_with_a_secret_cost(scene: Scene, deed: Deed, score: str, cost: int) -> int:
    """The score moves as it would with an open cost. His sum keeps only what the rest did."""
    by = deed.changes[score].total if score in deed.changes else 0
    moved = change_score(scene.characters[deed.who], score, by - cost, scene.catalogue)
    shown = max(min(by, 0), min(moved + cost, max(by, 0)))
    deed.change(score, "minimum" if shown > by else "maximum", shown - by)
    return moved
