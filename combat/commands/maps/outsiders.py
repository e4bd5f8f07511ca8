"""NPCs who are on the shown map and outside the fight, and how they come into it."""

from collections.abc import Iterator
from contextlib import contextmanager

from combat.board.field import Field
from combat.board.setting import Token
from combat.rules.play import Play
from combat.rules.scene import MOST_FIGHTERS, PARTY
from combat.rules.words import Text
from combat.store.likenesses import free_names
from combat.store.table import Table


def outsiders(ground: Field) -> list[str]:
    """Those on their feet, seen or not."""
    scene = ground.scene
    if scene.ground is not ground or scene.fight is None:
        return []
    present = scene.fight.present()
    npcs = (who for who in ground.tokens if who not in present and scene.characters[who].is_npc)
    return [who for who in npcs if ground.is_standing(who)]


def in_sight(ground: Field) -> list[str]:
    """Of any player. Someone who was only glimpsed on the last walk counts too."""
    seen = ground.noticed().union(ground.setting.sighted if ground.setting.sight else ())
    return [who for who in outsiders(ground) if who in seen]


def newcomers(ground: Field) -> list[str]:
    """Those who join a fight unasked. Whoever was left from an earlier one waits for the GM's word."""
    return [who for who in in_sight(ground) if not ground.tokens[who].has_fought]


def strangers(ground: Field) -> list[str]:
    """The foes, seen or not, at the sight of whom a walk stops."""
    fighters = ground.scene.fight.fighters if ground.scene.fight else {}
    return [
        who
        for who, token in ground.tokens.items()
        if token.side != PARTY and not (token.has_fought or token.is_let_be or token.is_hidden)
        if who not in fighters and not ground.is_players(who) and ground.is_standing(who)
    ]


def number(ground: Field, newcomers: list[str]) -> None:
    """Only once they are seen, so that no gap in the numbers gives away those who are not."""
    scene = ground.scene
    known = [who for who, token in ground.tokens.items() if not (token.is_waiting or token.is_unmet)]
    fighters = [who for who in scene.fight.fighters if who not in newcomers] if scene.fight else []
    taken = [scene.name(who) for who in (*known, *fighters)]
    while newcomers:
        name = scene.name(newcomers[0])
        namesakes = [who for who in newcomers if scene.name(who) == name]
        newcomers = [who for who in newcomers if who not in namesakes]
        for who, numbered in zip(namesakes, free_names(name, len(namesakes), taken), strict=True):
            scene.characters[who].name, ground.tokens[who].is_unmet = numbered, False


def introduce(ground: Field, group: list[str]) -> None:
    if unmet := [who for who in group if ground.tokens[who].is_unmet]:
        number(ground, unmet)


def enrol(table: Table, ground: Field, group: list[str], play: Play) -> dict[str, list[Text]]:
    """As many as there is room for, each on his token's side. Returns their names by side."""
    joined: dict[str, list[Text]] = {}
    introduce(ground, group)
    for who in group:
        fighters, side = table.scene.ongoing.fighters, ground.tokens[who].side
        if who in fighters or len(fighters) < MOST_FIGHTERS:
            table.game.join(table.scene, who, side, play)
            joined.setdefault(side, []).append(table.scene.name(who))
    return joined


@contextmanager
def minding_sight(table: Table, ground: Field, play: Play) -> Iterator[None]:
    """Around whatever moves the fog, or a token in or out of it: an NPC who comes into sight joins the fight."""
    before = ground.noticed()
    yield
    ground.forget()
    after = ground.noticed()
    changed = [who for who in ground.tokens if (who in before) != (who in after)]
    for side, names in enrol(table, ground, [who for who in newcomers(ground) if who in changed], play).items():
        play.tell("joined", names=names, side=side)
    ground.note_moved(changed)


def has_been_met(ground: Field, token: Token) -> bool:
    return not (token.is_waiting or token.is_unmet) if ground.setting.sight else ground.is_seen(token)


def known_names(table: Table) -> list[Text]:
    """Those that a new NPC must not take. One who is still a secret is left out, or a gap would tell of him."""
    known = list(table.fight.fighters) if table.fight else []
    if field := table.maps.shown:
        known += [who for who, token in field.tokens.items() if token.has_fought or has_been_met(field, token)]
    return [table.scene.name(who) for who in known]
