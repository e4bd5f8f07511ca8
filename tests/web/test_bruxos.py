"""Bruxos & Bárbaros through the table: its secrets, its saved terms and its pasted tables."""

import pytest

from combat.commands.campaigns.foundation import demo_seat
from combat.commands.dice.real_dice import awaited_rolls
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.tables import outcomes
from combat.rules.refusals import Forbidden, Malformed
from tests.web.cast import Cast
from tests.web.secrets import seen_after
from tests.web.test_countdown import region
from tests.web.test_editing import filled

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def cast(db):
    return Cast("bruxos", ("kara", "ilo"))


def declaring(cast, seat, name, action, target="", **details):
    target = target and cast.key(target)
    return lambda: cast.send(seat, "declare", who=cast.key(name), action=action, target=target, **details)


def reveal_a_manoeuvre(cast):
    cast.fight("bandit")
    declaring(cast, cast.bia, "Ilo", "manoeuvre", "Bandit", words="I swing from the rope")()
    cast.send(cast.gm, "advance")
    return cast.key("Ilo")


def test_a_sealed_declaration_changes_nothing_that_others_see(cast):
    """Defending, running and a second weapon all change the armour class, which is in the open."""
    spectator = cast.seat("Caio", "spectator")
    cast.fight("bandit")
    wishes = [
        declaring(cast, cast.bia, "Ilo", "defend", off_hand="defence"),
        declaring(cast, cast.bia, "Ilo", "attack", "Bandit", weapon="throwing_knives", gait="run"),
        declaring(cast, cast.bia, "Ilo", "spell", "Kara", words="Sleep"),
    ]
    for seat, views in ((cast.ana, 1), (spectator, 1), (cast.gm, 1), (cast.bia, 3)):
        assert len({seen_after(cast, seat, wish, focus=cast.key("Ilo")) for wish in wishes}) == views


def test_an_npcs_order_is_sealed_until_the_reveal_and_the_log_says_it_was_locked(cast):
    cast.fight("bandit")
    attack, defend = declaring(cast, cast.gm, "Bandit", "attack", "Kara"), declaring(cast, cast.gm, "Bandit", "defend")
    assert seen_after(cast, cast.ana, attack) == seen_after(cast, cast.ana, defend)
    assert seen_after(cast, cast.gm, attack) != seen_after(cast, cast.gm, defend)
    attack()
    cast.send(cast.gm, "advance")
    assert "Attack → Kara" in cast.screen(cast.ana)
    assert "The order of 1 NPC was locked before the roll." in cast.screen(cast.ana)


def test_an_npcs_scores_are_a_word_until_the_gm_shows_them(cast):
    cast.fight("bandit_chief")
    chief = cast.key("Bandit chief")

    def at(score, value):
        def rule():
            cast.send(cast.gm, "rule_score", who=chief, score=score, value=value)

        return seen_after(cast, cast.ana, rule, focus=chief)

    assert at("resistance", 9) == at("resistance", 6) == at("luck", 3)
    assert at("blood", 6) == at("blood", 5) != at("blood", 2)
    assert "Morale 9" in cast.screen(cast.gm)
    assert "Morale 9" not in cast.screen(cast.ana)
    cast.send(cast.gm, "switch_table", switch="npc_numbers", on=True)
    assert at("resistance", 9) != at("resistance", 6)


@pytest.mark.parametrize("in_camp", [False, True])
def test_only_the_gm_knows_how_long_a_dying_npc_has(cast, in_camp):
    cast.fight("bandit")

    def fell(turns):
        cast.will_roll([turns])
        cast.send(cast.gm, "deal_damage", who=cast.key("Bandit"), amount="20")
        if in_camp:
            cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)

    assert seen_after(cast, cast.ana, lambda: fell(1)) == seen_after(cast, cast.ana, lambda: fell(6))
    assert "Dies in 60 min" in seen_after(cast, cast.gm, lambda: fell(6))


def test_the_gms_word_on_the_next_roll_is_his_secret(cast):
    def ruled(success):
        return lambda: cast.send(cast.gm, "set_verdict", who=cast.key("Kara"), success=success)

    assert seen_after(cast, cast.ana, ruled(True)) == seen_after(cast, cast.ana, ruled(False))


def test_a_player_spends_luck_and_only_the_gm_gives_it_back(cast):
    kara = cast.key("Kara")
    cast.send(cast.ana, "spend_luck", who=kara)
    with pytest.raises(Malformed):
        cast.send(cast.ana, "set_score", who=kara, score="luck", value=12)
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "rule_score", who=kara, score="luck", value=12)
    assert cast.condition("Kara").luck == 11
    cast.send(cast.gm, "rule_score", who=kara, score="luck", value=12)
    assert cast.condition("Kara").luck == 12


def test_named_terms_are_saved_replaced_and_undone(cast):
    def saved():
        return [(each.to_hit, each.source) for each in cast.table.scene.catalogue.all(Terms) if each.name == "Rope"]

    ilo = reveal_a_manoeuvre(cast)
    before = len(cast.table.scene.catalogue.entries)
    cast.send(cast.gm, "attach_terms", who=ilo, to_hit=1)
    assert len(cast.table.scene.catalogue.entries) == before
    first = cast.send(cast.gm, "attach_terms", who=ilo, to_hit=2, name="Rope")
    assert saved() == [(2, "own")]
    cast.send(cast.gm, "attach_terms", who=ilo, to_hit=3, name="Rope")
    assert saved() == [(3, "own")]
    assert cast.table.fight.declarations[ilo].terms.to_hit == 3
    cast.send(cast.gm, "undo", entry=first)
    assert saved() == []


def paste(cast, text, table="criticals", seat=None):
    seat = seat or cast.gm
    return cast.client(seat).post(f"/table/{seat.key}/spreadsheets/{table}/", {"cells": text, "confirm": ""})


def test_the_gm_pastes_the_books_table_over_ours(cast):
    assert paste(cast, "Roll\tEffect\r\n6 or less\tA nick\r\n7+\tA <b>gash</b> [damage 2d6]\r\n").status_code == 302
    [outcome] = outcomes(cast.table.scene.catalogue, "criticals", 13)
    assert (outcome.text, outcome.does, outcome.amount) == ("A <b>gash</b>", "damage", "2d6")
    page = cast.client(cast.ana).get(f"/table/{cast.ana.key}/armoury/outcomes/").text
    assert "A &lt;b&gt;gash&lt;/b&gt;" in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [("-2..12 | A nick", "The table has no row for: 13."), ("1 | A nick\n2 | Ouch [melt]", "“melt” must be")],
)
def test_a_bad_paste_names_its_cause_and_keeps_the_text(cast, text, cause):
    refused = paste(cast, text)
    assert refused.status_code == 422
    assert cause in refused.text
    assert text in refused.text
    assert cast.table.scene.catalogue.entries["criticals"].source == "house"


def test_only_the_gm_pastes_and_only_over_a_table(cast):
    assert paste(cast, "-2..13 | I win [slay]", seat=cast.ana).status_code == 403
    assert paste(cast, "1 | Sharp", "dagger").status_code == 404


@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_every_entry_can_be_read_and_opened_for_editing(cast, language):
    client, table = cast.client(cast.gm, language), cast.table
    for kind, described in table.game.kinds.items():
        address, key = f"/table/{cast.gm.key}/armoury/{kind}/", table.scene.catalogue.all(described.shape)[0].key
        assert client.get(address).status_code == client.get(f"{address}{key}/").status_code == 200
        assert client.get(f"{address}new/").status_code == (404 if described.as_text else 200)


def test_the_demo_is_a_fight_waiting_for_declarations(cast):
    cast.gm = demo_seat(cast.gm.user, "bruxos")
    assert (cast.table.fight.round, cast.step.kind, len(cast.step.prompts)) == (1, "declare", 9)
    assert "Serpent priest" in cast.screen(cast.gm)


def test_the_longest_table_can_still_be_edited_in_its_form(cast):
    paste(cast, "\n".join(f"{result} | One | Two | Three | Four" for result in range(-2, 14)))
    form = filled(cast, cast.table.scene.catalogue.entries["criticals"], {"rows.63.text": "Last"})
    assert cast.client(cast.gm).post(f"/table/{cast.gm.key}/armoury/outcomes/criticals/", form).status_code == 302
    assert outcomes(cast.table.scene.catalogue, "criticals", 13)[-1].text == "Last"


def test_a_running_countdown_waits_for_real_dice_and_undo_holds_it(cast):
    def type_face(face):
        cast.send(cast.ana, "type_faces", roll=awaited_rolls(cast.table)[0].id, who=cast.key("Kara"), faces=face)

    cast.send(cast.gm, "switch_table", switch="real_dice", on=True)
    cast.send(cast.ana, "switch_seat", switch="real_dice", on=True)
    cast.fight("bandit_chief")
    declaring(cast, cast.ana, "Kara", "attack", "Bandit chief")()
    cast.send(cast.gm, "advance")
    type_face("8")
    cast.send(cast.gm, "let_run")
    assert "Attack roll (Bandit chief): <b>1d20</b>" in " ".join(cast.screen(cast.ana).split())
    type_face("15")
    type_face("4")
    assert (cast.table.fight.round, cast.condition("Bandit chief").resistance) == (2, 4)
    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert (cast.table.fight.round, cast.condition("Bandit chief").resistance) == (1, 10)


def test_the_preview_says_how_a_line_that_reads_two_ways_was_read(cast):
    cells = {"cells": "-2..0 | Nada\n1 - 2 pontos de dano\n3+ | Corte [dano +1d6]."}
    preview = cast.client(cast.gm).post(f"/table/{cast.gm.key}/spreadsheets/criticals/", cells)
    assert "“1 - 2 pontos de dano” was read as a span" in preview.text


def test_raising_luck_in_the_editor_raises_the_current_score(cast):
    kara = cast.table.scene.characters[cast.key("Kara")]
    luck = kara.sheet.luck + 3
    posted = filled(cast, kara.sheet, {"luck": luck}, name="Kara")
    assert cast.client(cast.gm).post(f"/table/{cast.gm.key}/characters/{kara.key}/", posted).status_code == 302
    assert cast.table.scene.characters[kara.key].condition.luck == luck


def test_the_ladder_puts_no_tick_on_a_failed_test(cast):
    cast.fight("bandit")
    declaring(cast, cast.ana, "Kara", "hide")()
    cast.will_roll([9, 1, 1], [6, 6, 6])
    for _ in range(2):
        cast.send(cast.gm, "advance")
    ladder = region(cast, "progress")
    assert '<span class="acted"' in ladder and "i-check" not in ladder
    assert f'id="act-{cast.key("Kara")}"' not in ladder
