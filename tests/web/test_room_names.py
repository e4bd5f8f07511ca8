"""The names of encounters and of their disguised NPCs, and when players learn them."""

import pytest

from combat.store.fight_names import fight_names
from combat.wording import show
from tests.web.secrets import seen_after

pytestmark = pytest.mark.usefixtures("db")


@pytest.mark.parametrize("is_placed", [True, False])
def test_the_true_name_reaches_no_player_until_it_is_revealed(dungeon, is_placed, stopped_clock, monkeypatch):
    def play(name, face):
        keys = (f"{number:012x}" for number in range(99))
        monkeypatch.setattr("secrets.token_hex", lambda size: next(keys))
        dungeon.gm.campaign.characters.filter(key="bandit").update(name=name, portrait=face)
        tomb = dungeon.prepare(f"The {name}")
        if is_placed:
            dungeon.station(tomb, "bandit", (5, 5), count=2, alias="Monk")
        else:
            dungeon.post(f"{tomb}/groups/", **{"template.0": "bandit", "count.0": 2, "alias.0": "Monk"})
        dungeon.start(tomb)
        dungeon.do("advance")
        dungeon.end()
        return tomb

    face = dungeon.table.rows[dungeon.key(dungeon.hero)].portrait or "face-wolf-head"
    seen = seen_after(dungeon, dungeon.ana, lambda: play("Vampire", face))
    assert "Monk 2" in seen
    assert seen == seen_after(dungeon, dungeon.ana, lambda: play("Ghoul", ""))
    tomb = play("Vampire", face)
    assert "Vampire" not in dungeon.get("fights/", dungeon.ana).text
    assert "Reveal the name" in dungeon.leaf(tomb)
    monks = [dungeon.key("Monk 1"), dungeon.key("Monk 2")]
    lifted = dungeon.do("lift_disguise", encounter=tomb, who=monks)
    assert "turn out to be Vampire 1" in dungeon.told(dungeon.ana)
    assert "The Vampire" in dungeon.get("fights/", dungeon.ana).text
    assert dungeon.table.rows[monks[0]].portrait == face
    dungeon.do("undo", entry=lifted)
    assert (dungeon.table.scene.name(monks[0]), dungeon.table.rows[monks[0]].portrait) == ("Monk 1", "")


def test_a_disguised_npc_who_was_removed_does_not_hold_back_the_name(open_ground):
    tomb = open_ground.prepare("Tomb")
    open_ground.station(tomb, "wolf", (25, 5))
    open_ground.do("remove_tokens", who=open_ground.station(tomb, "bandit", (27, 5), alias="Monk"))
    open_ground.start(tomb)
    assert "Reveal the name" not in open_ground.told(open_ground.gm)
    open_ground.end()
    assert list(fight_names(open_ground.gm.campaign).values()) == ["Tomb"]


def test_a_reset_puts_the_disguise_back(open_ground):
    tomb = open_ground.prepare("Tomb")
    [monk] = open_ground.station(tomb, "bandit", (25, 5), how="lay_ambush", alias="Monk")
    open_ground.start(tomb)
    open_ground.do("lift_disguise", encounter=tomb, who=[monk])
    open_ground.end()
    open_ground.do("reset_encounter", encounter=tomb)
    row = open_ground.table.rows[monk]
    assert (row.name, row.portrait, open_ground.table.maps.shown.tokens[monk].is_hidden) == ("Monk", "", True)


def test_revealing_tells_nothing_of_those_who_are_unmet(dungeon):
    tomb = dungeon.prepare("Tomb")
    monks = dungeon.station(tomb, "bandit", (25, 5))
    dungeon.do("disguise_npcs", encounter=tomb, who=monks, alias="Monk")
    dungeon.do("lift_disguise", encounter=tomb, who=monks)
    assert "Monk" not in dungeon.told(dungeon.ana)
    assert show(dungeon.table.scene.name(monks[0])) == "Bandit"


@pytest.mark.parametrize("tells_name", ["on", ""])
def test_the_log_bears_its_name_and_players_learn_it_only_at_the_end(open_ground, tells_name):
    cast = open_ground
    tomb = cast.prepare("The *tomb*", tells_name=tells_name)
    cast.station(tomb, "bandit", (25, 5))
    cast.start(tomb)
    log = f"fights/{cast.table.fight.id}.md"

    def public():
        return [cast.told(cast.ana), cast.get("fights/", cast.ana).text, cast.get(log + "?secrets", cast.ana).text]

    assert not any("tomb" in text for text in [*public(), cast.get(log).text])
    assert "Fight 1 · The *tomb*" in cast.get("fights/").text
    assert "Fight 1 · The \\*tomb\\*" in cast.get(log + "?secrets").text
    cast.end()
    assert ["tomb" in text for text in public()] == [bool(tells_name)] * 3
