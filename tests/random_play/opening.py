"""The table at which random play starts: one that has been played at, so that every command has something to act on."""

from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.campaigns.foundation import content_of
from combat.commands.campaigns.handouts import EditHandout
from combat.commands.fights.encounters import EditEncounter
from combat.commands.maps.shelf import CreateMap
from combat.models.keys import new_key
from tests.random_play import adventure, boss, careers
from tests.web.cast import Cast

FELLING = {
    "astellas": ("set_fighter", {"flag": "down", "on": True}),
    "bruxos": ("set_status", {"status": "dead"}),
}


def open_table(game, has_map, chance):
    *players, gms_own = chance.sample(list(content_of(game)["ready"]), 3)
    one, other = chance.sample(list(content_of(game)["template"]), 2)
    groups = [
        {"template": one, "count": 2, "side": "foes", "is_waiting": False},
        {"template": other, "count": 1, "side": "foes", "is_waiting": True},
    ]
    cast = Cast(game, players)
    execution.execute(cast.gm, TakeCharacter(gms_own))
    execution.execute(cast.gm, EditEncounter(new_key(), {"name": "The ford", "groups": groups}))
    execution.execute(cast.gm, EditHandout(new_key(), {"name": "A letter", "text": "Come at moonrise."}))
    if has_map:
        execution.execute(cast.gm, CreateMap(key := new_key(), "Yard", Layout(14, 10)))
        cast.send(cast.gm, "show_map", map=key)
        cast.send(cast.gm, "draw", map=key, tool="door", points="5,3 5,4")
    _leave_a_body(cast, game, one)
    boss.endow(cast.gm, one, called=other)
    cast.boss = one
    adventure.prepare(cast)
    careers.prepare(cast, chance)
    if has_map:
        adventure.key_the_map(cast, key, other)
    cast.send(cast.gm, "switch_table", switch="real_dice", on=True)
    for seat in (cast.bia, chance.choice([cast.ana, cast.gm])):
        cast.send(seat, "switch_seat", switch="real_dice", on=True)
    return cast


def _leave_a_body(cast, game, template):
    cast.send(cast.gm, "add_item", who=template, text="Silver", quantity=12)
    cast.send(cast.gm, "change_purse", who=template, coin="silver", quantity=7)
    cast.fight(template)
    [body], (command, values) = cast.table.npcs(), FELLING[game]
    cast.send(cast.gm, command, who=body, **values)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.send(cast.gm, "offer_loot", who=body, on=True)
