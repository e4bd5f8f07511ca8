import re

import pytest

from combat.commands.campaigns.foundation import content_of
from combat.commands.undo import undoable
from combat.rules.games import GAMES
from combat.rules.refusals import Forbidden, Refusal, Stale
from combat.wording import show
from tests.web.cast import Cast
from tests.web.secrets import seen_after

AMBUSH = [("bandit", 2, "", False), ("bandit", 2, "", True), ("wolf", 1, "Beasts", False)]


def post(cast, page, values):
    return cast.client(cast.gm).post(f"/table/{cast.gm.key}/encounters/{page}", values)


def filled(groups, **values):
    values = {"name": "The ford", "notes": "They flee at dusk", **values}
    for index, (template, count, side, is_waiting) in enumerate(groups):
        values |= {f"template.{index}": template, f"count.{index}": count, f"side.{index}": side}
        values |= {f"is_waiting.{index}": "on"} if is_waiting else {}
    return values


def prepare(cast, groups=AMBUSH, **values):
    assert post(cast, "new/", filled(groups, **values)).status_code == 302
    return cast.gm.campaign.encounters.last()


def start(cast, groups=AMBUSH, **values):
    return cast.send(cast.gm, "start_encounter", encounter=prepare(cast, groups, **values).key)


def npcs(cast):
    scene = cast.table.scene
    return [(show(scene.name(who)), each.side) for who, each in scene.fight.fighters.items()][2:]


@pytest.mark.parametrize("game", GAMES)
def test_an_encounter_starts_in_one_click_and_those_who_wait_come_later(db, game):
    cast = Cast(game, content_of(game)["demo"]["party"][:2])
    post(cast, "", {"key": prepare(cast).key, "do": "start"})
    wolf = content_of(game)["template"]["wolf"]["name"]["en"]
    assert npcs(cast) == [("Bandit 1", "foes"), ("Bandit 2", "foes"), (wolf, "Beasts")]
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "recruit", who="bandit")
    cast.send(cast.gm, "bring_in", fight=cast.table.fight.id, reserve=0)
    assert npcs(cast)[3:] == [("Bandit 3", "foes"), ("Bandit 4", "foes"), ("Bandit 5", "foes")]
    with pytest.raises(Stale):
        cast.send(cast.gm, "bring_in", fight=cast.table.fight.id, reserve=0)


def test_players_learn_nothing_of_the_name_the_notes_or_those_who_wait(cast, stopped_clock, monkeypatch):
    def seen(seat, groups, **values):
        keys = (f"{number:012x}" for number in range(99))
        monkeypatch.setattr("secrets.token_hex", lambda size: next(keys))
        return seen_after(cast, seat, lambda: start(cast, groups, **values))

    alone = [group for group in AMBUSH if not group[3]]
    assert seen(cast.ana, AMBUSH) == seen(cast.ana, alone, name="A quiet road", notes="Nothing")
    assert all(words in seen(cast.gm, AMBUSH) for words in ("The ford", "They flee at dusk", "Bring them in"))


def test_reserves_are_offered_above_the_roster_until_the_first_round(cast):
    start(cast)
    assert re.findall(r'id="(\w+)-[^>]*data-mustering', cast.screen(cast.gm)) == ["plan"]
    cast.send(cast.gm, "advance", step=cast.table.fight.step.id)
    assert "data-mustering" not in cast.screen(cast.gm)


def test_only_the_gm_reaches_an_encounter(cast):
    key = prepare(cast).key
    for page in ("", "new/", f"{key}/"):
        assert cast.client(cast.ana).get(f"/table/{cast.ana.key}/encounters/{page}").status_code == 403
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "start_encounter", encounter=key)
    assert "The ford" not in cast.screen(cast.ana) + cast.screen(cast.gm, previewed=cast.ana.key)


def test_one_undo_takes_back_the_start(cast):
    cast.send(cast.gm, "undo", entry=start(cast))
    assert cast.table.fight is None
    assert not cast.gm.campaign.characters.filter(role="npc", is_retired=False).exists()


def test_a_plan_belongs_to_its_own_fight(cast):
    start(cast)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.send(cast.gm, "undo", entry=undoable(cast.table.campaign).first().number)
    assert "Bring them in" in cast.screen(cast.gm)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.fight()
    assert "Bring them in" not in cast.screen(cast.gm)


def test_it_does_not_start_during_a_fight(cast):
    cast.fight()
    assert "A fight is already going on." in post(cast, "", {"key": prepare(cast).key, "do": "start"}).text


def test_a_side_is_one_side_however_it_is_spelt(cast):
    groups = [("wolf", 1, side, False) for side in ("inimigos", "FOES", "Grupo", "Cães", " caes")]
    assert [group["side"] for group in prepare(cast, groups).groups] == ["foes", "foes", "party", "Cães", "Cães"]


def test_too_many_are_refused_whole(cast):
    response = post(cast, "new/", filled([("wolf", 100, "", False), ("bandit", 21, "", True)]))
    assert "at most 120 fighters" in response.text
    assert "They flee at dusk" in response.text
    with pytest.raises(Refusal):
        start(cast, [("wolf", 119, "", False)])
    assert not cast.gm.campaign.characters.filter(role="npc").exists()


def test_more_rows_keep_the_typing_and_save_nothing(cast):
    response = post(cast, "new/", filled(AMBUSH, name="", more=1))
    assert all(words in response.text for words in ('name="template.4"', 'value="Beasts"', "They flee at dusk"))
    assert (response.status_code, cast.gm.campaign.encounters.count()) == (200, 0)


def test_a_retired_template_still_serves_its_encounter(cast):
    key = prepare(cast).key
    cast.client(cast.gm).post(f"/table/{cast.gm.key}/bestiary/", {"key": "wolf", "do": "retire"})
    assert post(cast, f"{key}/", filled(AMBUSH)).status_code == 302
    cast.send(cast.gm, "start_encounter", encounter=key)
    assert ("Wolf", "Beasts") in npcs(cast)


def test_it_is_duplicated_with_its_map_and_retired(cast):
    ford = cast.gm.campaign.maps.create(name="Ford", layout={})
    original = prepare(cast, map=ford.key)
    post(cast, "", {"key": original.key, "do": "duplicate"})
    post(cast, "", {"key": original.key, "do": "retire"})
    copy = cast.gm.campaign.encounters.get(is_retired=False)
    assert (copy.name, copy.groups, copy.map) == ("The ford (copy)", original.groups, ford.key)
