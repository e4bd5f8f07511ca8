import pytest

from combat.commands import execution
from combat.commands.campaigns.edits import (
    EditEntry,
)
from combat.forms.advancement import AdvancementForm
from combat.rules.refusals import Forbidden, Refusal, Stale
from combat.store import careers
from tests.web.cast import Cast
from tests.web.growth import NICOS_LEVEL, address, answer, award, control, edit, read, row, seen, undo, words_in
from tests.web.secrets import watching


def test_an_award_goes_to_each_and_tells_those_who_have_enough(cast):
    shown = watching(cast, cast.ana, lambda: award(cast, 100, "Nico", "Vick"))
    assert "Nico has enough experience for a level." in words_in(shown.pushes[0])
    assert "Level 2 · 200 of 300 experience" in seen(cast, cast.bia)  # she began with what her level takes
    with pytest.raises(Refusal):
        cast.send(cast.bia, "gain_level", who=row(cast, "Vick").key, level=3)
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "award_experience", who=row(cast).key, amount=5)
    undo(cast)
    assert "has enough experience" not in seen(cast, cast.ana)


def test_a_player_is_led_through_a_level_with_what_each_choice_gives(cast):
    award(cast, 100, "Nico")
    way = f"growth/of/{row(cast).key}/level/"
    assert "3 → 4 Axe:" in read(cast, cast.ana, way)
    assert "Raise a skill 2 of 3" in read(cast, cast.ana, way + "?picks=short_axes,no-such-skill")
    assert "Take the level" in read(cast, cast.ana, way + "?picks=short_axes,running,aim")
    assert cast.client(cast.bia).get(address(cast.bia, way)).status_code == 404
    for picks in ([], ["short_axes"], ["running", "short_axes", "aim"], [*NICOS_LEVEL["picks"], "aim"]):
        with pytest.raises(Stale):
            cast.send(cast.ana, "gain_level", who=row(cast).key, level=2, picks=picks)
    cast.send(cast.ana, "gain_level", who=row(cast).key, **NICOS_LEVEL)
    sheet = row(cast).sheet
    assert (sheet["level"], sheet["vigor"], sheet["proficiencies"]["short_axes"]) == (2, 9, 4)
    assert row(cast).condition["vigor"] == 9
    assert "Level: 1 → 2 · Vigor: 8 → 9" in seen(cast, cast.bia)
    assert "Running 3 → 4" in read(cast, cast.ana, f"growth/of/{row(cast).key}/")
    with pytest.raises(Refusal):
        cast.send(cast.ana, "gain_level", who=row(cast).key, **NICOS_LEVEL)


def test_a_level_that_waits_adds_to_the_sheet_as_it_then_is_and_is_never_granted_twice(cast):
    control(cast, "approval")
    award(cast, 100, "Nico")
    cast.send(cast.ana, "gain_level", who=row(cast).key, **NICOS_LEVEL)
    edit(cast, cast.gm, vigor=12, level=2)
    with pytest.raises(Stale):
        answer(cast, kind="level")
    edit(cast, cast.gm, level=1)
    answer(cast, kind="level")
    assert (row(cast).sheet["level"], row(cast).sheet["vigor"]) == (2, 13)


def test_the_hit_die_is_rolled_only_when_the_level_is_granted(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    control(cast, "approval")
    award(cast, 100, "Kara")
    cast.will_roll([])
    cast.send(cast.ana, "gain_level", who=row(cast, "Kara").key, level=2, picks=["luck"])
    assert "Resistance: + 1d10" in seen(cast, cast.gm)
    cast.will_roll([7])
    answer(cast, kind="level", name="Kara")
    kara = row(cast, "Kara")
    assert (kara.sheet["resistance"], kara.sheet["attack_bonus"], kara.sheet["luck"]) == (17, 3, 13)
    assert (kara.condition["resistance"], kara.condition["luck"]) == (17, 13)
    assert "Resistance: 10 → 17" in seen(cast, cast.ana)


def test_the_gm_changes_the_house_rules_or_switches_them_off(cast):
    client, rules = cast.client(cast.gm), address(cast.gm, "growth/rules/")
    typed = {each.name: each.value() or "" for each in AdvancementForm(careers.ladder_of(cast.table.campaign))}
    assert "Level 3 must take more" in client.post(rules, typed | {"level-2": 300}).text
    assert "Level 3 is blank" in client.post(rules, typed | {"level-3": ""}).text
    chosen = {"level-2": 10, "vigor-amount": 3, "skills-amount": 2, "proficiencies-amount": 0, "techniques-amount": 0}
    assert client.post(rules, typed | chosen).status_code == 204
    award(cast, 10, "Nico")
    cast.send(cast.ana, "gain_level", who=row(cast).key, level=2, picks=["running", "running"])
    assert (row(cast).sheet["vigor"], row(cast).sheet["skills"]["running"]) == (11, 5)
    client.post(rules, typed | {"is_on": ""})
    with pytest.raises(Refusal):
        award(cast, 10, "Nico")
    assert "experience" not in read(cast, cast.ana, "growth/")
    client.post(rules, {"do": "reset"})
    assert "10 of 300 experience" in read(cast, cast.ana, "growth/")


def test_a_secret_technique_is_not_among_a_levels_choices(cast):
    award(cast, 100, "Nico")
    way = f"growth/of/{row(cast).key}/level/?picks=short_axes,running"
    assert "Aim" in read(cast, cast.ana, way)
    execution.execute(cast.gm, EditEntry("technique", "feint", {"secret": True, "name": "Howl"}))
    assert "Howl" not in read(cast, cast.ana, way)
    assert "Howl" in read(cast, cast.gm, way)
    with pytest.raises(Stale):
        cast.send(cast.ana, "gain_level", who=row(cast).key, level=2, picks=["short_axes", "running", "feint"])
