from itertools import pairwise

import pytest

from combat.rules.views import Viewer
from combat.wording import show
from tests.web.mapped import Mapped, refusal

pytestmark = pytest.mark.usefixtures("db")


def fight(kara=(2, 5), ilo=(2, 9), cultist=(20, 5), template="cultist"):
    name = {"cultist": "Cultist", "ape": "Pale ape"}[template]
    return Mapped("bruxos", ("kara", "ilo")).muster(template, {"Kara": kara, "Ilo": ilo, name: cultist})


def play_round(cast, faces=()):
    """Kara acts first, and then Ilo and the foe. Every die that is not given shows 2."""
    cast.will_roll([6, 4, 1], faces, [2] * 40)
    number = cast.table.fight.round
    while cast.table.fight.round == number:
        cast.send(cast.gm, "advance")


def lines(cast, kind):
    events = (event for entry in cast.gm.campaign.journal.order_by("number") for event in entry.events)
    passages = (event["facts"]["lines"] for event in events if event["kind"] == "passage")
    return [line for passage in passages for line in passage if line["kind"] == kind]


def melee_of(cast, name):
    return [cast.table.scene.name(who) for who in cast.table.fight.melees.of(cast.key(name))]


@pytest.mark.parametrize(("x", "pace"), [(12, "walk"), (13, "run")])
def test_past_ten_metres_is_a_run(x, pace):
    cast = fight()
    cast.move(cast.ana, "Kara", (x, 5))
    assert cast.token("Kara").plan.pace == pace
    play_round(cast)
    assert (cast.place("Kara"), lines(cast, "moved")[0]["gait"]) == ((x, 5), pace)


def test_running_is_limited_by_armour():
    cast = fight(kara=(0, 0))
    assert refusal(cast.move, cast.ana, "Kara", (29, 10)) == "33.2 m, the limit is 30 m."
    cast.move(cast.bia, "Ilo", (29, 19))


@pytest.mark.parametrize(("y", "pace", "attacks"), [(10, "withdraw", 0), (11, "retreat", 1), (16, "run", 1)])
def test_leaving_a_melee_costs_by_distance(y, pace, attacks):
    cast = fight(ilo=(20, 1), cultist=(3, 4))
    assert melee_of(cast, "Kara")
    cast.move(cast.ana, "Kara", (2, y))
    assert cast.token("Kara").plan.pace == pace
    play_round(cast, [20] if pace == "retreat" else [])
    assert (cast.place("Kara"), melee_of(cast, "Kara")) == ((2, y), [])
    assert sum(line["blow"]["is_extra"] for line in lines(cast, "blow")) == attacks


@pytest.mark.parametrize(("is_late", "blows"), [(False, 1), (True, 0)])
def test_a_move_comes_before_or_after_the_action(is_late, blows):
    cast = fight(cultist=(8, 5))
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    cast.move(cast.ana, "Kara", (7, 5), is_late=is_late)
    play_round(cast)
    assert (len(lines(cast, "blow")), cast.place("Kara")) == (blows, (7, 5))
    assert melee_of(cast, "Kara")


def test_an_attacker_with_no_plan_walks_up_to_his_target():
    cast = fight(cultist=(11, 5))
    cast.send(cast.gm, "give_order", action="attack")
    play_round(cast)
    assert (cast.place("Cultist"), len(lines(cast, "blow"))) == ((3, 5), 1)


def test_after_the_reveal_he_may_walk_but_not_break_into_a_run():
    cast = fight()
    cast.send(cast.gm, "advance")
    assert refusal(cast.move, cast.ana, "Kara", (14, 5)) == "12 m, the limit is 10 m."
    cast.move(cast.ana, "Kara", (9, 5))
    play_round(cast)
    assert cast.place("Kara") == (9, 5)


def test_the_map_gives_the_range_and_walls_stop_a_shot():
    cast = fight(cultist=(28, 9))
    table = cast.table
    table.scene.characters[cast.key("Ilo")].sheet.weapons.append("short_bow")
    table.write(table.image_in_use())
    shoot = {"who": cast.key("Ilo"), "action": "attack", "target": cast.key("Cultist"), "weapon": "short_bow"}
    cast.send(cast.bia, "declare", **shoot, range="short")
    assert cast.table.fight.declarations[cast.key("Ilo")].aim.band == "medium"
    cast.draw("wall", (10, 8), (10, 20))
    assert refusal(cast.send, cast.bia, "declare", **shoot) == "A wall or a door is in the way."
    cast.move(cast.bia, "Ilo", (6, 5))
    cast.send(cast.bia, "declare", **shoot)


@pytest.mark.parametrize(("faces", "centre", "caught"), [([19], (8, 9), 1), ([2, 12], None, 0)])
def test_a_flask_bursts_where_it_lands(faces, centre, caught):
    cast = fight(cultist=(8, 9))
    assert 'class="burst" transform="scale(100)" d="M' in cast.preview(cast.bia, "Ilo", to="8,9")
    cast.send(cast.bia, "declare", who=cast.key("Ilo"), action="area", weapon="burning_oil", spot="8,9")
    play_round(cast, faces)
    [blow] = [line["blow"] for line in lines(cast, "blow")]
    landed = cast.table.maps.shown.setting.blast.centre
    assert landed == (centre or (8 + blow["scatter"]["metres"], 9))
    assert len(blow["victims"]) == caught


def test_a_large_creature_covers_four_cells():
    cast = fight(cultist=(3, 4), template="ape")
    assert cast.token("Pale ape").size == 2
    assert refusal(cast.move, cast.bia, "Ilo", (4, 5)) == "That place is occupied."


def arm(cast, name, weapon):
    table = cast.table
    table.scene.characters[cast.key(name)].sheet.weapons.insert(0, weapon)
    table.write(table.image_in_use())


def count_down(cast, faces=()):
    """Until someone must choose. The foe acts first, and then Kara and Ilo."""
    cast.will_roll([4, 1, 9], faces, [2] * 40)
    cast.send(cast.gm, "advance")
    while cast.step.kind == "count":
        cast.send(cast.gm, "advance")


def wall_in(cast, left, top, right, bottom):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    for start, end in pairwise(corners):
        cast.draw("wall", start, end)


def test_a_man_in_flight_runs_across_the_map_and_can_be_shot_there():
    cast = fight(cultist=(12, 5))
    arm(cast, "Kara", "long_bow")
    cast.declare(cast.gm, "Cultist", "flee")
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    count_down(cast)
    assert lines(cast, "moved")[0]["went"] > 17 and len(lines(cast, "blow")) == 1
    assert cast.table.fight.fighters[cast.key("Cultist")].gone == "fled"


@pytest.mark.parametrize("room", [(18, 3, 24, 9), (0, 0, 30, 20)])
def test_nobody_flees_from_a_room_with_no_door_and_the_routed_give_up(room):
    cast = fight()
    wall_in(cast, *room)
    cast.declare(cast.gm, "Cultist", "flee")
    count_down(cast)
    assert cast.place("Cultist") == (20, 5) and "Cultist has no way out." in cast.told(cast.ana)
    cast.send(cast.gm, "set_fighter", who=cast.key("Cultist"), flag="routed", on=True)
    count_down(cast)
    assert cast.table.fight.fighters[cast.key("Cultist")].surrendered


def test_a_player_is_warned_that_there_is_no_way_out():
    cast = fight()
    wall_in(cast, 0, 3, 5, 7)
    cast.declare(cast.ana, "Kara", "flee")
    assert "Kara has no way out." in cast.told(cast.ana)
    assert "no way out" not in cast.told(cast.bia)


@pytest.mark.parametrize(("action", "outcome"), [("aid", "test"), ("finish", "died")])
@pytest.mark.parametrize(("x", "has_wall", "works"), [(9, False, True), (27, False, False), (3, True, False)])
def test_aid_and_the_final_blow_are_given_from_beside_him(action, outcome, x, has_wall, works):
    cast = fight(ilo=(x, 5), cultist=(29, 19))
    if has_wall:
        cast.draw("wall", (3, 0), (3, 20))
    cast.send(cast.gm, "set_status", who=cast.key("Ilo"), status="dying")
    assert ("the action will be lost" in cast.preview(cast.ana, "Kara", target=cast.key("Ilo"))) != works
    cast.declare(cast.ana, "Kara", action, "Ilo")
    play_round(cast)
    assert (bool(lines(cast, outcome)), bool(lines(cast, "lost"))) == (works, not works)


def test_an_ally_who_only_stands_in_the_line_of_fire_runs_no_risk():
    cast = fight(ilo=(6, 5))
    arm(cast, "Kara", "short_bow")
    assert "line of fire" not in cast.preview(cast.ana, "Kara", target=cast.key("Cultist"))
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    play_round(cast)
    assert lines(cast, "blow")[0]["blow"]["scrum"] == 0


@pytest.mark.parametrize(("to", "shots"), [((2, 8), 1), ((2, 4), 0)])
def test_an_archer_who_plans_a_withdrawal_may_declare_the_shot_and_needs_to_get_clear(to, shots):
    cast = fight(ilo=(20, 1), cultist=(3, 4))
    arm(cast, "Kara", "short_bow")
    cast.move(cast.ana, "Kara", to)
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    assert "Choose again" not in cast.told(cast.ana)
    play_round(cast)
    assert len(lines(cast, "blow")) == shots


@pytest.mark.parametrize(("choice", "place"), [("stay", (10, 5)), ("withdraw", (5, 5)), ("retreat", (1, 5))])
def test_someone_engaged_before_his_planned_walk_chooses_again(choice, place):
    cast = fight(kara=(10, 5), cultist=(16, 5))
    cast.move(cast.ana, "Kara", (1, 5))
    cast.declare(cast.gm, "Cultist", "attack", "Kara")
    count_down(cast)
    assert "Engaged before moving" in cast.told(cast.ana)
    cast.send(cast.ana, "choose", who=cast.key("Kara"), picks=[choice])
    assert cast.place("Kara") == place


def test_or_plans_another_way_on_the_map():
    cast = fight(kara=(10, 5), cultist=(16, 5))
    cast.move(cast.ana, "Kara", (1, 5))
    cast.declare(cast.gm, "Cultist", "attack", "Kara")
    count_down(cast)
    cast.do("cancel_move", cast.ana, who=cast.key("Kara"))
    cast.move(cast.ana, "Kara", (10, 9))
    assert cast.place("Kara") == (10, 9)


def test_an_attacker_follows_a_withdrawal_made_at_his_own_count():
    cast = fight(ilo=(20, 1), cultist=(3, 4))
    cast.move(cast.ana, "Kara", (2, 9))
    cast.declare(cast.gm, "Cultist", "attack", "Kara")
    cast.will_roll([8, 1, 8], [2] * 10)
    for _ in range(2):
        cast.send(cast.gm, "advance")
    assert len(lines(cast, "blow")) == 1


@pytest.mark.parametrize(
    ("x", "has_wall", "cause"), [(13, False, ""), (14, False, "is out of reach"), (5, True, "A wall or a door")]
)
def test_an_attack_that_cannot_arrive_is_warned_of_before_it_is_declared(x, has_wall, cause):
    cast = fight(cultist=(x, 5))
    if has_wall:
        cast.draw("wall", (4, 0), (4, 19))
    kara, cultist, table = cast.key("Kara"), cast.key("Cultist"), cast.table
    sword = table.game.footing.offers_at(table.scene, kara, cultist)[0]
    wish = table.game.commands["declare"](cast.step.id, kara, **sword.values)
    chance = table.game.odds(table.scene, Viewer(unsealed=frozenset({kara})), wish).bars[0].chance
    assert cause in show(sword.warning or "") and (sword.warning is None) == (chance > 0) == (not cause)
    assert ("Out of reach at a walk" in cast.told(cast.ana).partition("offer-")[2].partition("Javelins")[0]) == bool(
        cause
    )
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    play_round(cast)
    assert bool(lines(cast, "lost")) == bool(cause)


def test_after_a_change_of_target_the_log_names_the_new_range():
    cast = Mapped("bruxos", ("kara", "ilo"))
    cast.muster("cultist", {"Kara": (2, 5), "Ilo": (2, 9), "Cultist 1": (28, 5), "Cultist 2": (9, 5)})
    arm(cast, "Kara", "short_bow")
    cast.declare(cast.ana, "Kara", "attack", "Cultist 1")
    cast.will_roll([6, 1, 1, 1], [2] * 10)
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "set_status", who=cast.key("Cultist 1"), status="dead")
    for _ in range(2):
        cast.send(cast.gm, "advance")
    assert (lines(cast, "reveal")[0]["acts"][0]["order"]["band"], lines(cast, "changed")[0]["order"]["band"]) == (
        "medium",
        "",
    )


def test_someone_who_takes_his_path_back_and_draws_no_other_stays():
    cast = fight(kara=(10, 5), cultist=(16, 5))
    cast.move(cast.ana, "Kara", (1, 5))
    cast.declare(cast.gm, "Cultist", "attack", "Kara")
    count_down(cast)
    cast.do("cancel_move", cast.ana, who=cast.key("Kara"))
    cast.send(cast.ana, "choose", who=cast.key("Kara"), picks=["withdraw"])
    assert cast.place("Kara") == (10, 5) and lines(cast, "held")


def test_a_doorway_holds_one_foe():
    cast = Mapped("bruxos", ("kara", "ilo"))
    cast.draw("wall", (10, 0), (10, 5))
    cast.draw("wall", (10, 6), (10, 20))
    foes = {"Cultist 1": (10, 4), "Cultist 2": (10, 5), "Cultist 3": (10, 6)}
    cast.muster("cultist", {"Kara": (9, 5), "Ilo": (2, 9), **foes})
    for name in foes:
        cast.declare(cast.gm, name, "attack", "Kara")
    play_round(cast)
    assert [line["blow"]["who"] for line in lines(cast, "blow")] == [cast.key("Cultist 2")]


def test_someone_who_gets_back_on_his_feet_beside_a_foe_is_in_melee():
    cast = fight(kara=(4, 4), cultist=(5, 4))
    kara = cast.key("Kara")
    cast.send(cast.gm, "rule_score", who=kara, score="blood", value="-99")
    assert cast.table.fight.melees.of(kara) == []
    cast.send(cast.gm, "rule_score", who=kara, score="blood", value="+1")
    assert cast.table.fight.melees.of(kara) == [cast.key("Cultist")]


def test_a_spells_attack_roll_does_not_pass_a_wall():
    cast = fight()
    cast.draw("wall", (10, 0), (10, 20))
    cast.send(cast.bia, "declare", who=cast.key("Ilo"), action="spell", target=cast.key("Cultist"), words="Burn")
    assert "If it needs an attack roll, the action will be lost." in cast.screen(cast.bia)
    cast.will_roll([1, 1, 1])
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "attach_terms", who=cast.key("Ilo"), to_hit=1, damage="1d6")
    play_round(cast)
    assert (len(lines(cast, "lost")), lines(cast, "blow")) == (1, [])
