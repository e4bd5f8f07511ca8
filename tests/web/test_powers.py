"""The powers of Astellas at a real table: on a map, with NPCs to call, through undo and files."""

import re

import pytest

from combat import shapes
from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.campaigns.edits import CreateCharacter, EditCharacter, EditEntry
from combat.commands.fights.encounters import EditEncounter
from combat.commands.powers import calls
from combat.rules.astellas.techniques import Technique
from combat.rules.encounters import Group
from combat.rules.powers.power import Power, PowerEffect
from combat.store.called import called_row
from combat.store.table import Table
from tests.web.cast import Cast
from tests.web.mapped import Mapped, refusal
from tests.web.note_files import another_gm, bring_in, take_out
from tests.web.secrets import seen_after

pytestmark = pytest.mark.usefixtures("db")
PLACES = {"Nico": (5, 5), "Vick": (3, 5), "Torsten": (10, 5)}
HOWL = Power(whom="area", radius=6, uses=1, effects=[PowerEffect("condition", text="Shaken", rounds=2)])


def pack(npc="wolf", name="Wolf"):
    return Power(when="falling", whom="self", effects=[PowerEffect("call", "2", text=name, npc=npc)])


def teach(cast, who, **powers):
    for key, power in powers.items():
        entry = Technique(key=key, name=key.title(), power=power)
        execution.execute(cast.gm, EditEntry("technique", key, shapes.dump(entry)))
    execution.execute(cast.gm, EditCharacter(who, {"techniques": list(powers)}))


def on_a_map(layout=None, places=PLACES, **powers):
    """At the first declarations."""
    cast = Mapped(layout=layout)
    teach(cast, "torsten", **powers)
    cast.muster("torsten", places).send(cast.gm, "advance")
    return cast


def play(cast, technique, **aim):
    cast.send(cast.gm, "declare", who=cast.key("Torsten"), action="technique", technique=technique, **aim)
    return cast.send(cast.gm, "advance")


def fell(cast):
    return cast.send(cast.gm, "set_score", who=cast.key("Torsten"), score="vigor", value="-50")


def marked(cast):
    return [name for name in PLACES if cast.table.fight.fighters[cast.key(name)].marks]


def test_a_howl_shakes_the_foes_within_six_metres_once_a_fight_unless_it_is_undone():
    cast = on_a_map(howl=HOWL)
    menu = cast.screen(cast.gm, focus=cast.key("Torsten"))
    assert re.findall("As things stand, (.*?)</p>", menu) == ["it reaches Nico."]
    assert "Howl" not in cast.told(cast.ana)
    howled = play(cast, "howl")
    assert marked(cast) == ["Nico"]
    assert "Nico is Shaken until the end of round 3." in cast.told(cast.bia)
    assert "Shaken, until the end of round 3." in cast.screen(cast.ana)
    cast.send(cast.gm, "undo", entry=howled)
    assert marked(cast) == []
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "advance")
    assert refusal(play, cast, "howl") == "Howl is used up for this fight."


def test_a_wall_shelters_from_an_area():
    cast = on_a_map(Layout(30, 20, walls=((8, 0, 8, 20),)), howl=HOWL)
    play(cast, "howl")
    assert marked(cast) == []


def test_a_range_is_measured_and_an_area_can_lie_around_a_spot():
    cast = on_a_map(hex=Power(whom="area", radius=1, metres=6, effects=HOWL.effects))
    assert refusal(play, cast, "hex", target=cast.key("Vick")) == "Out of reach: 7 m away."
    assert refusal(play, cast, "hex", spot="1,5").startswith("Out of reach")
    assert refusal(play, cast, "hex", spot="here") == "“here” is not a place on the map."
    assert "Hex" in cast.preview(cast.gm, "Torsten", to="4,5")
    play(cast, "hex", spot="4,5")
    assert marked(cast) == ["Nico", "Vick"]


@pytest.mark.parametrize(("walls", "end"), [((), (5, 9)), (((0, 8, 30, 8),), (5, 7))])
def test_a_push_goes_straight_back_until_a_wall(walls, end):
    shove = Power(effects=[PowerEffect("push", "4")])
    cast = on_a_map(Layout(30, 20, walls=walls), {**PLACES, "Torsten": (5, 4)}, shove=shove)
    play(cast, "shove", target=cast.key("Nico"))
    assert cast.place("Nico") == end
    assert f"Torsten pushes Nico back {end[1] - 5} m." in cast.told(cast.ana)


def test_two_wolves_come_to_his_side_when_he_falls_and_an_undo_sends_them_away():
    cast = on_a_map(pack=pack())
    assert "Wolf" not in cast.told(cast.ana)
    fallen = fell(cast)
    table = cast.table
    assert not table.game.is_decided(table.scene)
    for name in ("Wolf 1", "Wolf 2"):
        assert cast.key(name) in table.fight.step.prompts
        assert max(abs(cast.place(name)[0] - 10), abs(cast.place(name)[1] - 5)) == 1
    assert "Wolf 1, Wolf 2 join the fight" in cast.told(cast.ana)
    cast.send(cast.gm, "undo", entry=fallen)
    assert len(cast.table.fight.fighters) == len(cast.table.maps.shown.tokens) == 3
    fell(cast)
    assert len(cast.table.fight.fighters) == 5


def test_wolves_called_in_a_round_reach_a_page_that_is_open():
    cast = Cast()
    teach(cast, "torsten", pack=pack())
    teach(cast, cast.key("Nico"), bolt=Power(effects=[PowerEffect("harm", "20", "vigor")]))
    cast.fight()

    def strike():
        values = {"action": "technique", "technique": "bolt", "target": cast.key("Torsten")}
        cast.send(cast.ana, "declare", who=cast.key("Nico"), **values)
        cast.send(cast.gm, "advance")

    pushed = "".join(seen_after(cast, cast.bia, strike).pushes)
    assert "Wolf 2" in pushed
    assert "fall sets off Pack." in pushed


def test_the_gm_alone_is_told_when_nobody_can_come(monkeypatch):
    cast = on_a_map(pack=pack("gone", "Dragon"), more=pack())
    monkeypatch.setattr(calls, "MOST_FIGHTERS", 4)
    fell(cast)
    assert len(cast.table.fight.fighters) == 4
    for words in ("calls for Dragon, but this campaign has no such NPC.", "1 × Wolf cannot come"):
        assert words in cast.told(cast.gm)
        assert words not in cast.told(cast.ana)


def test_an_adventure_brings_the_npc_whom_its_boss_calls():
    cast, gm = Cast(), another_gm("astellas")
    execution.execute(cast.gm, CreateCharacter("Wolf", {"vigor": 33}, "template"))
    dire = cast.gm.campaign.characters.latest("pk")
    execution.execute(cast.gm, CreateCharacter("Boss", {}, "template"))
    boss = cast.gm.campaign.characters.latest("pk")
    teach(cast, boss.key, pack=pack(dire.key))
    execution.execute(cast.gm, EditEncounter("den", {"name": "Den", "groups": [shapes.dump(Group(boss.key, 1))]}))
    bring_in(cast, gm, "import/", {"den.adventure": take_out(cast, cast.gm, "export/", name="Den")})
    [call] = Table.load(gm.campaign_id).scene.catalogue.entries["pack"].power.effects
    assert called_row(gm.campaign, call.npc, call.text).sheet["vigor"] == 33


def test_an_encounter_counts_those_who_were_called_among_its_arrivals():
    cast = Cast()
    teach(cast, "torsten", pack=pack())
    execution.execute(cast.gm, EditEncounter("den", {"name": "Den", "groups": [shapes.dump(Group("torsten", 1))]}))
    cast.send(cast.gm, "start_encounter", encounter="den")
    cast.send(cast.gm, "advance")
    fell(cast)
    arrivals = cast.gm.campaign.encounters.get(key="den").run["arrivals"]
    assert arrivals == [cast.key(name) for name in ("Torsten", "Wolf 1", "Wolf 2")]
