"""A boss who howls once a fight and calls two wolves when he falls: simulated, and played by the table."""

import pytest

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditEntry
from combat.models import Character, Simulation
from combat.rules.powers.power import Power, PowerEffect
from combat.simulator import queue, worker
from combat.wording import show
from tests.web.cast import Cast, image_of
from tests.web.test_proposals_on_a_map import on_a_map
from tests.web.test_simulator import latest, simulate

PARTIES = {"astellas": ("nico", "vick"), "bruxos": ("kara", "maruk")}
SHAKEN = PowerEffect("condition", text="Shaken", rounds=2)


@pytest.fixture(params=PARTIES)
def cast(request, db, monkeypatch):
    monkeypatch.setattr(queue, "start_worker", lambda: None)
    return Cast(request.param, PARTIES[request.param])


def endow(cast, template, **powers):
    kind, carrier = next(iter(cast.gm.campaign.game.powers.carriers.items()))
    for key, power in powers.items():
        entry = carrier.shape(name=key.title(), secret=True).with_power(power)
        execution.execute(cast.gm, EditEntry(kind, key, shapes.dump(entry) | {"key": key}))
    row = Character.objects.get(key=template)
    Character.objects.filter(pk=row.pk).update(sheet=row.sheet | {carrier.slot: list(powers)})


def wolf():
    return show(Character.objects.get(key="wolf").name)


def calling(npc, name, count):
    return Power(when="falling", whom="self", uses=1, effects=[PowerEffect("call", str(count), text=name, npc=npc)])


def test_those_whom_a_boss_calls_join_every_fight_in_which_he_falls(cast):
    simulate(cast, "npc/bandit/")
    alone = latest()
    endow(cast, "bandit", pack=calling("wolf", "Wolf", 2))
    before = image_of(cast.table)
    page = simulate(cast, "npc/bandit/")
    helped = latest()
    [wolves], boss = helped.arrivals, [*helped.casualties.values()][-1]
    assert (show(wolves.name), wolves.side, wolves.came) == (wolf(), "foes", 2 * wolves.fights)
    assert 0 < wolves.fights <= boss.fell
    assert helped.mean_rounds > alone.mean_rounds + 1
    assert image_of(cast.table) == before
    assert f"2 × {wolf()}" in cast.client(cast.gm).get(page.request["PATH_INFO"]).text


def test_the_called_call_in_turn_and_a_call_for_nobody_brings_nobody(cast):
    endow(cast, "bandit", pack=calling("wolf", "Wolf", 1), ghost=calling("gone", "Ghost", 1))
    endow(cast, "wolf", guard=calling("elsewhere", show(Character.objects.get(key="bandit").name), 1))
    simulate(cast, "npc/bandit/")
    assert {show(each.name) for each in latest().arrivals} == {wolf(), "Bandit"}


def test_his_own_page_starts_a_fight_of_its_own_even_during_another(cast):
    cast.fight("bandit", 3)
    address = f"/table/{cast.gm.key}/simulator/npc/wolf/"
    assert cast.client(cast.gm).post(address, {"now": ""}).url == f"{address}#outcome"
    job = Simulation.objects.get()
    assert (show(job.caption["title"]), len(job.scene["fight"]["fighters"])) == (wolf(), 3)
    assert cast.client(cast.gm).get(address.replace("wolf", "nobody")).status_code == 404
    assert cast.client(cast.ana).get(address.replace(cast.gm.key, cast.ana.key)).status_code == 403


def test_the_table_has_him_howl_once(cast):
    endow(cast, "bandit", howl=Power(whom="area", radius=6, uses=1, effects=[SHAKEN]))
    cast.fight("bandit")
    cast.send(cast.gm, "accept_proposals")
    boss = cast.key("Bandit")
    said = cast.table.fight.declarations[boss]
    assert "howl" in vars(said).values()
    cast.send(cast.gm, "advance")
    for _ in range(10):
        if cast.table.fight.round == 1:
            cast.send(cast.gm, "advance")
    assert [
        mark.name for mark in cast.table.fight.fighters[cast.key(PARTIES[cast.table.game.key][0].title())].marks
    ] == ["Shaken"]
    cast.send(cast.gm, "accept_proposals")
    assert cast.table.fight.declarations[boss].action == "attack"


@pytest.mark.parametrize("game", PARTIES)
@pytest.mark.parametrize(("second_hero", "howls"), [("5,7", True), ("5,19", False)])
def test_on_a_map_he_keeps_his_howl_until_it_catches_two(db, game, second_hero, howls):
    cast = on_a_map(game, ("bandit",), ("5,5", second_hero, "6,5"))
    boss = cast.key("Bandit")
    endow(cast, boss, howl=Power(whom="area", radius=6, uses=1, effects=[SHAKEN]))
    if cast.step.kind == "move":
        cast.send(cast.gm, "accept_proposals")
        cast.send(cast.gm, "advance")
    assert ("Howl" in cast.screen(cast.gm), "Howl" in cast.screen(cast.ana)) == (True, False)
    cast.send(cast.gm, "accept_proposals")
    assert ("howl" in vars(cast.table.fight.declarations[boss]).values()) == howls


def test_a_worker_whose_server_has_gone_stops_and_says_so(cast, monkeypatch):
    def gone():
        raise KeyboardInterrupt

    monkeypatch.setattr(worker, "FIRST_REPORT_SECONDS", 0)
    simulate(cast, "npc/wolf/")
    with pytest.raises(KeyboardInterrupt):
        worker.drain(gone)
    assert Simulation.objects.get().state == "failed"
