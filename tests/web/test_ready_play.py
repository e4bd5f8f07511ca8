"""Each ready adventure, at a table of four ready heroes."""

from dataclasses import replace

import pytest

from combat.board.drawing import with_gap
from combat.board.rooms import room_at
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.execution import execute
from combat.commands.fights import demo
from combat.commands.people.seats import Reassign
from combat.rules.games import GAMES
from combat.rules.scene import FOES, PARTY
from combat.rules.starter_set import content_of
from combat.transfer.adventures.ready.offering import bring_in
from combat.transfer.adventures.ready.shelf import ready_for
from combat.transfer.adventures.ready.source import source_of
from tests.web.cast import Cast

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES)]


def table_with_adventure(game):
    heroes = list(content_of(game)["ready"])[:4]
    cast = Cast(game, heroes[:2])
    for hero in heroes[2:]:
        execute(cast.seat(hero), TakeCharacter(hero))
    cast.rolls_freely()
    bring_in(cast.gm, ready_for(game)[0], "ready")
    return cast


def test_from_the_flag_the_party_can_walk_to_every_pin_and_foe(game):
    cast = table_with_adventure(game)
    for row in cast.gm.campaign.maps.all():
        cast.send(cast.gm, "show_map", map=row.key)
        field = cast.table.maps.shown
        layout, setting = replace(field.drawn, doors=(), curtains=()), field.setting
        for door in layout.secret_doors:
            layout = with_gap(layout, door)
        reached = room_at(layout, setting.starts[PARTY])
        places = [pin.place for pin in setting.pins.values()] + [each.footprint.place for each in field.tokens.values()]
        assert [place for place in [*places, setting.starts[FOES]] if place not in reached] == []
        assert not any(token.is_unplaced for token in field.tokens.values())


def test_showing_the_map_tells_the_players_of_no_foe_or_trap(game):
    cast, source = table_with_adventure(game), source_of(ready_for(game)[0], "en")
    secrets = [each["name"] for each in source.template.values()]
    secrets += [pin.trap.name for each in source.map.values() for pin in each.pins if pin.trap]
    for row in cast.gm.campaign.maps.all():
        cast.send(cast.gm, "show_map", map=row.key)
        screen = str(cast.screen(cast.ana))
        assert row.key in screen
        assert [name for name in secrets if name in screen] == []
        assert cast.table.maps.shown.setting.sighted == []


def test_every_encounter_starts_with_its_own_npcs_and_plays_a_round(game):
    cast, source = table_with_adventure(game), source_of(ready_for(game)[0], "en")
    for written in source.encounter.values():
        cast.send(cast.gm, "start_encounter", encounter=cast.gm.campaign.encounters.get(name=written.name).key)
        npcs = sum(len(group.at) or group.count for group in written.groups if not group.is_waiting)
        assert len(cast.table.fight.fighters) == 4 + npcs
        for _ in range(60):
            if cast.table.fight.round > 1:
                break
            cast.send(cast.gm, "advance")
        assert cast.table.fight.round == 2
        cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)


def test_the_last_fight_can_be_fought_out_in_its_room(game, monkeypatch):
    """The GM holds the heroes, and the tactics play both sides, as they do in the demo."""
    monkeypatch.setattr(demo, "is_demo_fight", lambda table: True)
    cast, source = table_with_adventure(game), source_of(ready_for(game)[0], "en")
    heroes = [each.key for each in cast.table.scene.party()]
    for hero in heroes:
        execute(cast.gm, Reassign(hero))
    encounter = cast.gm.campaign.encounters.get(name=list(source.encounter.values())[-1].name)
    cast.send(cast.gm, "start_encounter", encounter=encounter.key)
    boss = cast.table.maps.shown.tokens[encounter.run["posts"][0]["who"]]
    cast.send(cast.gm, "put_tokens", map=encounter.map, who=heroes, to=f"{boss.x - 2},{boss.y}")
    while not cast.gm.campaign.game.is_decided(cast.table.scene):
        assert cast.table.fight.round < 60
        cast.send(cast.gm, "advance", whole_round=True)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert "veteran" in cast.screen(cast.ana, "pt-br")
