"""Spells and powers of Bruxos & Bárbaros at the table: on a map, in secret, and undone."""

import pytest

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry
from combat.rules.powers.power import Power, PowerEffect
from tests.rules.bruxos.test_powers import HOWL
from tests.web.cast import Cast
from tests.web.mapped import Mapped, refusal, spot
from tests.web.secrets import seen_after
from tests.web.test_map_bruxos import lines, play_round

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")

WOLVES = Power(when="falling", whom="self", effects=[PowerEffect("call", "2", text="Grey wolf")])
HIDE = Power(when="always", whom="self", effects=[PowerEffect("bonus", "3", "armour_class")])


def fight(kara=(2, 5), sefa=(2, 15), chief=(6, 5)):
    return Mapped("bruxos", ("kara", "sefa")).muster(
        "bandit_chief", {"Kara": kara, "Sefa": sefa, "Bandit chief": chief}
    )


def endow(cast, **powers):
    for key, power in powers.items():
        changes = {"name": key.title(), "secret": True, "power": shapes.dump(power)}
        execution.execute(cast.gm, EditEntry("power", key, changes))
    execution.execute(cast.gm, EditCharacter(cast.key("Bandit chief"), {"powers": list(powers)}))


def teach(cast, *spells):
    execution.execute(cast.gm, EditCharacter(cast.key("Sefa"), {"spells": list(spells)}))


def cast_spell(cast, key, **aim):
    cast.send(cast.bia, "declare", who=cast.key("Sefa"), action="power", power=key, **aim)


def names_in_the_fight(cast):
    return sorted(str(cast.table.scene.name(who)) for who in cast.table.fight.present())


def test_nothing_of_a_bosss_powers_reaches_players_until_they_are_used():
    cast = fight()
    chief = cast.key("Bandit chief")

    def prepared(**powers):
        def change():
            endow(cast, **powers)
            cast.send(cast.gm, "give_order", action="power", power=next(iter(powers)))

        return seen_after(cast, cast.ana, change, focus=chief)

    glare = Power(effects=[PowerEffect("stun")])
    assert prepared(howl=HOWL, pack=WOLVES) == prepared(glare=glare, hide=HIDE)


def test_a_howl_shakes_those_within_six_metres_and_players_read_only_what_it_did():
    cast = fight()
    endow(cast, howl=HOWL)
    cast.send(cast.gm, "give_order", action="power", power="howl")
    cast.send(cast.gm, "advance")
    assert "once a fight" in cast.told(cast.gm)
    assert "Howl" in cast.told(cast.ana) and "once a fight" not in cast.told(cast.ana)
    play_round(cast)
    assert [line["name"] for line in lines(cast, "conditioned")] == ["Kara"]
    assert "Bandit chief uses Howl on Kara." in cast.told(cast.ana)
    assert "used up for this fight" in refusal(cast.send, cast.gm, "give_order", action="power", power="howl")


def test_his_fall_brings_two_wolves_and_undoing_it_takes_them_away():
    cast = fight()
    endow(cast, pack=WOLVES)
    before = names_in_the_fight(cast)
    cast.send(cast.gm, "deal_damage", who=cast.key("Bandit chief"), amount="99")
    assert {cast.key("Grey wolf 1"), cast.key("Grey wolf 2")} <= set(cast.table.fight.step.prompts)
    assert cast.token("Grey wolf 2") and not cast.table.game.is_decided(cast.table.scene)
    cast.send(cast.gm, "undo", entry=cast.gm.campaign.journal.latest("number").number)
    assert names_in_the_fight(cast) == before


def test_a_spells_range_counts_from_where_the_planned_move_ends():
    cast = fight(chief=(20, 15))
    teach(cast, "embers")
    target = cast.key("Bandit chief")
    assert refusal(cast_spell, cast, "embers", target=target) == "That is beyond the power's range."
    cast.move(cast.bia, "Sefa", (8, 15))
    cast_spell(cast, "embers", target=target)
    play_round(cast, [19])
    assert [line["damage"] for line in lines(cast, "harmed")] == [2]


def test_an_area_spell_bursts_at_the_spot_that_was_tapped():
    cast = fight(kara=(7, 5), sefa=(2, 9))
    teach(cast, "black_flame")
    assert "beyond" in refusal(cast_spell, cast, "black_flame", spot=spot((28, 5)))
    cast_spell(cast, "black_flame", spot=spot((6, 6)))
    play_round(cast)
    play_round(cast)
    assert {line["who"] for line in lines(cast, "harmed")} == {cast.key("Kara"), cast.key("Bandit chief")}


def test_a_push_moves_the_token_and_ends_the_melee():
    cast = fight(sefa=(5, 5))
    teach(cast, "tomb_wind")
    cast_spell(cast, "tomb_wind")
    play_round(cast)
    assert (cast.place("Bandit chief"), cast.table.fight.melees.pairs) == ((9, 5), [])


def test_a_healing_spell_is_cast_from_the_sheet_between_fights():
    cast = Cast("bruxos", ("kara", "sefa"))
    teach(cast, "knitting", "dread")
    kara, sefa = cast.key("Kara"), cast.key("Sefa")

    def heal(power="knitting"):
        cast.send(cast.bia, "heal_in_camp", who=sefa, power=power, target=kara)

    assert "someone who is hurt" in refusal(heal)
    offered = seen_after(cast, cast.bia, lambda: cast.send(cast.ana, "set_score", who=kara, score="blood", value="-7"))
    assert "Heal Kara" in offered.first_paint and "Heal Kara" in "".join(offered.pushes)
    cast.send(cast.ana, "set_score", who=kara, score="blood", value="-7")
    assert "only in a fight" in refusal(heal, "dread")
    cast.will_roll([1], [2])
    heal()
    heal()
    assert cast.condition("Kara").blood == 6
    assert "used up for today" in refusal(heal)
    assert "0 uses left" in cast.screen(cast.bia) and "Heal Kara" not in cast.screen(cast.bia)


def test_secret_terms_that_the_gm_attaches_are_told_by_name_only():
    cast = fight()
    execution.execute(cast.gm, EditEntry("terms", "doom", {"name": "Doom", "secret": True, "damage": "7d7"}))
    chief = cast.key("Bandit chief")
    cast.send(cast.gm, "declare", who=chief, action="spell", target=cast.key("Kara"), words="Die")
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "attach_terms", who=chief, saved="doom")
    assert "7d7" in cast.told(cast.gm)
    assert "Doom" in cast.told(cast.ana) and "7d7" not in cast.told(cast.ana)
