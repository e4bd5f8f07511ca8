import json
import re
from dataclasses import replace
from io import BytesIO

import pytest
from django.urls import reverse

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import (
    AmendNewcomer,
    CreateCharacter,
    EditCharacter,
    EditEntry,
    RetireCharacter,
    Ticks,
)
from combat.commands.campaigns.imports import ImportRows, Template
from combat.commands.people.seats import RemoveSeat
from combat.forms.settings import SettingsForm
from combat.rules.games import CREATIONS
from combat.rules.refusals import Forbidden, Stale
from combat.store import careers
from combat.store.table import Table
from tests.web.archives import arrive, export
from tests.web.cast import Cast
from tests.web.growth import NICOS_LEVEL, address, answer, award, control, edit, read, row, seen, undo, words_in
from tests.web.secrets import seen_after, watching


def test_an_edit_is_logged_with_before_and_after(cast):
    execution.execute(
        cast.ana,
        EditCharacter(
            row(cast).key,
            {"strength": 9, "skills.running": 4, "techniques": Ticks(["aim"], []), "shield": "", "leader": True},
            name="Nicolau",
        ),
    )
    for seat in (cast.gm, cast.bia):
        for words in ("Name: Nico → Nicolau", "Strength: 2 → 9", "Running 3 → 4", "Techniques: + Aim", "no → yes"):
            assert words in seen(cast, seat)
        assert "Shield: Small shield → —" in seen(cast, seat)
    assert "Força: 2 → 9" in words_in(cast.screen(cast.gm, "pt-br"))
    assert "Strength: 2 → 9" in read(cast, cast.ana, f"growth/of/{row(cast, 'Nicolau').key}/")


def test_players_learn_nothing_of_an_npcs_edit(cast, stopped_clock):
    cast.fight()
    torsten = cast.key("Torsten")

    def raised_to(strength):
        return lambda: execution.execute(cast.gm, EditCharacter(torsten, {"strength": strength}))

    assert seen_after(cast, cast.ana, raised_to(7)) == seen_after(cast, cast.ana, raised_to(8))
    raised_to(7)()
    assert "→ 7" in seen(cast, cast.gm)


def test_an_entrys_edit_is_logged_for_the_gm(cast):
    execution.execute(cast.gm, EditEntry("weapon", "axe", {"weight": 7}))
    assert "→ 7" in seen(cast, cast.gm)
    assert "→ 7" not in seen(cast, cast.ana)


def test_an_edit_waits_until_it_is_approved_and_undo_makes_it_wait_again(cast):
    control(cast, "approval")
    shown = watching(cast, cast.gm, lambda: edit(cast, cast.ana, strength=4))
    assert "Strength: 2 → 4" in words_in(shown.pushes[0])
    assert row(cast).sheet["strength"] == 2
    assert "Waits for the GM" in seen(cast, cast.ana)
    assert "Strength: 2" not in seen(cast, cast.bia)
    with pytest.raises(Forbidden):
        answer(cast, seat=cast.ana)
    answer(cast)
    assert row(cast).sheet["strength"] == 4
    assert "Approved" in seen(cast, cast.ana)
    undo(cast)
    assert row(cast).sheet["strength"] == 2
    assert careers.waiting_request(row(cast), "edit")
    assert not careers.career_of(row(cast)).history


def test_a_second_request_joins_the_first_and_the_gm_approves_only_what_he_read(cast):
    control(cast, "approval")
    edit(cast, cast.ana, strength=4)
    first = careers.request_of(row(cast), "edit").id
    assert (
        'name="strength" value="4"' in cast.client(cast.ana).get(address(cast.ana, f"characters/{row(cast).key}/")).text
    )
    edit(cast, cast.ana, vigor=30)
    with pytest.raises(Stale):
        cast.send(cast.gm, "approve_request", character=row(cast).key, request=first)
    assert [each.field for each in careers.request_of(row(cast), "edit").changes] == ["strength", "vigor"]
    edit(cast, cast.ana, strength=2, vigor=8)
    assert not row(cast).has_requests


def test_approval_keeps_what_changed_meanwhile(cast):
    control(cast, "approval")
    edit(cast, cast.ana, strength=4, techniques=Ticks(["aim"], []))
    edit(cast, cast.gm, strength=3, charisma=5)
    cast.send(cast.ana, "equip", who=row(cast).key, entry="small_shield", on=False)
    assert "Strength: 3 → 4" in seen(cast, cast.gm)
    assert "The sheet has changed since" in seen(cast, cast.gm)
    answer(cast)
    sheet = row(cast).sheet
    assert (sheet["strength"], sheet["charisma"], sheet["shield"], sheet["techniques"]) == (4, 5, "", ["aim"])


def test_a_declined_request_tells_its_player_why_until_he_puts_it_away(cast):
    control(cast, "approval")
    edit(cast, cast.ana, strength=9)
    answer(cast, "decline_request", reason="Too  strong\0")
    assert row(cast).sheet["strength"] == 2
    assert "Declined" in seen(cast, cast.ana)
    assert "Too strong" in seen(cast, cast.ana)
    assert "Too strong" not in seen(cast, cast.bia)
    with pytest.raises(Forbidden):
        answer(cast, "dismiss_answer", seat=cast.bia)
    answer(cast, "dismiss_answer", seat=cast.ana)
    assert "Declined" not in seen(cast, cast.ana)
    assert "Strength: 2 → 9" in seen(cast, cast.gm)  # what was asked stays in the log


def test_a_removed_players_request_is_still_the_gms_to_answer(cast):
    control(cast, "approval")
    edit(cast, cast.ana, strength=3)
    execution.execute(cast.gm, RemoveSeat(cast.ana.key))
    assert "Ana no longer plays this character." in seen(cast, cast.gm)
    answer(cast)
    assert (row(cast).sheet["strength"], row(cast).requests) == (3, [])


def import_as(cast, seat, **altered):
    data = json.loads(cast.client(cast.ana).get(export_of(cast)).getvalue()) | altered
    upload = BytesIO(json.dumps(data).encode())
    upload.name = "hero.json"
    return cast.client(seat).post(reverse("character_files", args=[seat.key]), {"file": upload})


def export_of(cast):
    return reverse("export_character", args=[cast.ana.key, row(cast).key])


def test_locked_sheets_close_every_door_but_leave_play_free(cast):
    award(cast, 100, "Nico")
    control(cast, "locked")
    for attempt in (
        lambda: edit(cast, cast.ana, strength=3),
        lambda: execution.execute(cast.ana, CreateCharacter("Hulk", {})),
        lambda: cast.send(cast.ana, "gain_level", who=row(cast).key, **NICOS_LEVEL),
    ):
        with pytest.raises(Forbidden):
            attempt()
    assert "locked the sheets" in import_as(cast, cast.ana, name="Hulk").text
    assert "locked the sheets" in read(cast, cast.ana, f"characters/{row(cast).key}/")
    assert len(cast.table.scene.party()) == 2
    cast.send(cast.ana, "equip", who=row(cast).key, entry="small_shield", on=False)
    cast.send(cast.ana, "set_score", who=row(cast).key, score="vigor", value=3)
    edit(cast, cast.gm, strength=3)
    assert (row(cast).sheet["shield"], row(cast).sheet["strength"], row(cast).condition["vigor"]) == ("", 3, 3)


@pytest.mark.parametrize("how", ["approval", "locked"])
def test_gear_comes_from_the_gm_unless_sheets_are_free(cast, how):
    nico = row(cast).key
    control(cast, how)
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "add_item", who=nico, text="Great axe")
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "count_item", who=nico, entry="small_shield", total=2)
    cast.send(cast.ana, "add_item", who=nico, text="Rope")
    cast.send(cast.gm, "add_item", who=nico, text="Great axe")
    cast.send(cast.ana, "equip", who=nico, entry="great_axe", on=True)
    cast.send(cast.ana, "count_item", who=nico, entry="small_shield", total=0)
    assert "great_axe" in row(cast).sheet["weapons"]


def test_the_gm_is_shown_the_pack_of_a_newcomer_from_a_file(cast):
    control(cast, "approval")
    import_as(cast, cast.ana, name="Hulk", pack=[{"entry": "axe", "quantity": 2}])
    assert "Inventory: 2 × Axe" in seen(cast, cast.gm)


def test_a_tables_rows_are_logged_with_before_and_after(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    rows = shapes.dump(cast.table.scene.catalogue.entries["melee_modifiers"])["rows"]
    edited = [{"text": "In mud", "amount": -3}, rows[0], rows[1] | {"amount": 9}, *rows[2:-1]]
    execution.execute(cast.gm, EditEntry(kind_of(cast, "melee_modifiers"), "melee_modifiers", {"rows": edited}))
    log = seen(cast, cast.gm)
    assert "+ (Circumstance: In mud , To hit: -3 )" in log
    assert f"Row 3 (To hit: {rows[1]['amount']} → 9 )" in log
    assert f"− (Circumstance: {rows[-1]['text']['en']}" in log
    assert "Row 2" not in log


def kind_of(cast, key):
    return cast.table.game.kind_of(cast.table.scene.catalogue.entries[key])


@pytest.mark.parametrize(("game", "figure"), [("astellas", "Strength 3"), ("bruxos", "Hit die d")])
def test_an_archetypes_card_has_its_figures_but_no_secret(db, game, figure):
    cast = Cast(game, ("kara", "ilo")) if game == "bruxos" else Cast()
    key = next(each.key for each in cast.table.scene.catalogue.all(CREATIONS[game].archetype))
    execution.execute(cast.gm, EditEntry("weapon", "wyrmfang", {"name": "Wyrmfang", "secret": True}))
    execution.execute(cast.gm, EditEntry("archetype", key, {"weapons": ["wyrmfang"]}))
    gms, anas = (read(cast, seat, "armoury/archetype/") for seat in (cast.gm, cast.ana))
    assert "Wyrmfang" in gms
    assert figure in anas
    assert "wyrmfang" not in anas.lower()


def test_a_new_character_waits_and_can_be_amended_after_a_refusal(cast):
    control(cast, "approval")
    execution.execute(cast.ana, CreateCharacter("Hulk", {"strength": 9}))
    assert len(cast.table.scene.party()) == 2
    assert "Strength: 9" in seen(cast, cast.gm)
    assert "Hulk" not in seen(cast, cast.bia)
    answer(cast, "decline_request", "new", "Hulk")
    with pytest.raises(Forbidden):
        execution.execute(cast.bia, AmendNewcomer(row(cast, "Hulk").key, {"strength": 1}))
    assert "Strength" in read(cast, cast.ana, f"characters/{row(cast, 'Hulk').key}/")
    execution.execute(cast.ana, AmendNewcomer(row(cast, "Hulk").key, {"strength": 3, "vigor": 9}))
    answer(cast, kind="new", name="Hulk")
    assert (row(cast, "Hulk").is_retired, row(cast, "Hulk").condition["vigor"]) == (False, 9)
    assert "Ana created Hulk." in seen(cast, cast.bia)
    undo(cast)
    assert careers.is_newcomer(row(cast, "Hulk"))
    execution.execute(cast.gm, RetireCharacter(row(cast, "Hulk").key, on=False))
    assert (row(cast, "Hulk").is_retired, row(cast, "Hulk").requests) == (False, [])


def test_a_characters_file_keeps_his_career_and_waits_like_any_newcomer(cast):
    award(cast, 150, "Nico", reason="The salt road")
    control(cast, "approval")
    assert import_as(cast, cast.bia, name="Twin").url == reverse("table", args=[cast.bia.key])
    assert "Experience: 150" in seen(cast, cast.gm)
    answer(cast, kind="new", name="Twin")
    assert "The salt road" in read(cast, cast.bia, f"growth/of/{row(cast, 'Twin').key}/")


def test_the_settings_page_also_chooses_the_control(cast):
    client, page = cast.client(cast.gm), reverse("settings", args=[cast.gm.key])
    shown = {each.name: each.value() for each in SettingsForm(cast.table.campaign, None)}
    typed = shown | {f"initial-{name}": value for name, value in shown.items()}
    assert client.post(page, typed | {"sheet_control": "locked"}).status_code == 302
    assert cast.table.campaign.sheet_control == "locked"
    assert "rulings were changed" not in seen(cast, cast.ana)


def test_a_spreadsheets_changes_and_a_powers_are_logged_for_the_gm(cast):
    sheet = Table.load(cast.gm.campaign_id, ["torsten"]).scene.characters["torsten"].sheet
    execution.execute(cast.gm, ImportRows([], [Template("torsten", "Torsten", replace(sheet, vigor=41))]))
    assert f"Torsten: Vigor: {sheet.vigor} → 41" in seen(cast, cast.gm)
    power = replace(cast.table.scene.catalogue.entries["aim"].power, cost=4, cost_score="vigor")
    execution.execute(cast.gm, EditEntry("technique", "aim", {"power": shapes.dump(power), "clauses": []}))
    assert re.search("When declared.* → When declared.*at a cost of 4 Vigor", seen(cast, cast.gm))
    assert "→" not in seen(cast, cast.ana)


def test_a_campaigns_file_keeps_what_waits(cast):
    control(cast, "approval")
    award(cast, 100, "Nico")
    cast.send(cast.ana, "gain_level", who=(nico := row(cast).key), **NICOS_LEVEL)
    request = careers.request_of(row(cast), "level").id
    cast.gm = arrive(export(cast))
    assert cast.table.campaign.sheet_control == "approval"
    cast.send(cast.gm, "approve_request", character=nico, request=request)
    assert "Level 2 · 100 of 300 experience" in read(cast, cast.gm, f"growth/of/{nico}/")
