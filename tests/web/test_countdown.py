"""What the stage and the ladder show of a round of Bruxos & Bárbaros."""

import re

import pytest
from markupsafe import Markup

from combat.commands.names import parse
from combat.live.live_table import LiveTable
from combat.live.painter import Painter, Screen
from combat.transfer.plain_log import blocks
from combat.wording import speaking
from tests.web.cast import Cast


@pytest.fixture
def cast(db):
    """Kara acts at 7, the bandit at 5 and Ilo at 3."""
    cast = Cast("bruxos", ("kara", "ilo"))
    cast.fight("bandit_chief")
    cast.declare(cast.ana, "Kara", "attack", "Bandit chief")
    cast.declare(cast.bia, "Ilo", "attack", "Bandit chief")
    cast.will_roll([7], [1], [5])
    cast.declare(cast.gm, "Bandit chief", "attack", "Kara")
    return cast


def region(cast, name, seat=None, language="en"):
    seat = seat or cast.ana
    return Painter(cast.table).changed_regions(Screen(seat, language), seat)[name]


def shown(cast, language="en"):
    """The stage, without what it announces."""
    return Markup(region(cast, "stage", language=language).partition("<div hidden data-announce>")[0]).striptags()


def announced(cast):
    return Markup(region(cast, "stage").partition("<div hidden data-announce>")[2]).striptags()


def call(cast, *dice):
    cast.will_roll(*dice)
    return cast.send(cast.gm, "advance")


def test_the_stage_tells_of_those_who_have_acted_and_the_ladder_of_the_rest(cast):
    assert "Attack" not in shown(cast)
    assert region(cast, "progress").count('id="act-') == 3
    call(cast, [15], [3])
    assert "Kara wounds Bandit chief: −5 HP" in shown(cast)
    assert "Kara fere Chefe dos bandidos: −5 PV" in shown(cast, "pt-br")
    assert re.findall(r'id="act-([^"]+)', region(cast, "progress")) == [cast.key("Bandit chief"), cast.key("Ilo")]


def test_a_round_that_is_called_count_by_count_ends_as_one_picture(cast):
    call(cast, [15], [3])
    call(cast, [19], [2])
    last = call(cast, [2])
    sentences = ("Kara wounds Bandit chief: −5 HP", "Bandit chief wounds Kara: −", "Ilo misses Bandit chief.")
    assert all(each in shown(cast) for each in sentences)
    assert all(each in Markup(cast.screen(cast.ana).partition('hx-target="#log"')[2]).striptags() for each in sentences)
    assert "Ilo misses" in announced(cast) and "wounds" not in announced(cast)
    assert 'data-beats="land damage"' in region(cast, "stage")

    cast.send(cast.gm, "undo", entry=last)
    assert "Ilo misses" not in shown(cast) and "Kara wounds" in shown(cast)


def test_the_next_round_and_a_blow_between_rounds_begin_anew(cast):
    for dice in ([15, 3], [2], [2]):
        call(cast, dice)
    cast.send(cast.gm, "deal_damage", who=cast.key("Ilo"), amount="1")
    assert "Ilo takes damage: −1 Resistance" in shown(cast) and "Kara wounds" not in shown(cast)
    cast.rolls_freely()
    cast.send(cast.gm, "advance")
    assert "Round 2" in shown(cast) and "Ilo takes" not in shown(cast)


def test_the_gms_own_blow_in_mid_round_joins_the_round(cast):
    call(cast, [15], [3])
    cast.send(cast.gm, "deal_damage", who=cast.key("Ilo"), amount="1")
    assert "Kara wounds" in shown(cast) and "Ilo takes damage" in shown(cast)


def test_a_critical_that_waited_for_its_pick_lands_on_its_own_blow(cast):
    call(cast, [20], [3], [5])
    assert "Kara hits Bandit chief." in shown(cast)
    cast.send(cast.gm, "pick_outcome", blow=0, outcome=-1)
    assert region(cast, "stage").count('<details class="bout') == 1
    assert "Kara wounds Bandit chief: −5 HP" in shown(cast) and "Kara hits" not in shown(cast)
    assert re.search(r'data-loss="[^"]+" data-icon="droplet" data-amount="−5" data-beat="land"', region(cast, "stage"))


def test_the_scene_is_told_each_strike_and_loss_with_its_beat(cast):
    kara, ilo, chief = (cast.key(name) for name in ("Kara", "Ilo", "Bandit chief"))
    cast.will_roll([15], [3], [19], [2], [2])
    cast.send(cast.gm, "let_run")
    stage = region(cast, "stage")
    assert 'data-beats="land count-5 count-3 damage"' in stage
    assert re.findall(r'data-strike="([^"]+)" data-how="melee"( data-lands)? data-beat="([^"]+)"', stage) == [
        (f"{kara} {chief}", " data-lands", "land"),
        (f"{chief} {kara}", " data-lands", "count-5"),
        (f"{ilo} {chief}", "", "count-3"),
    ]
    assert re.findall(r'data-loss="([^"]+)" data-icon="(\w+)"', stage) == [(chief, "droplet"), (kara, "shield")]
    assert f'data-fighters="{ilo} {chief}"' in stage


def test_an_open_table_follows_the_round_as_a_fresh_one_reads_it(cast):
    live, screen = LiveTable(cast.gm.campaign_id), Screen(cast.ana, "en")
    for dice in ([15, 3], [19, 2], [2]):
        live.paint([screen], frozenset(), False)
        cast.will_roll(dice)
        live.execute(cast.gm, parse(cast.table.game, "advance", {"step": cast.step.id}), "")
        assert region(cast, "stage") in live.paint([screen], frozenset(), False)[1][0]


def test_a_blow_from_before_its_harm_named_its_dealer_still_reads(cast):
    entry = cast.gm.campaign.journal.get(number=call(cast, [15], [3]))
    for line in entry.events[-1]["facts"]["lines"]:
        for fact in ("who", "by", "by_name", "sides", "is_melee"):
            line.pop(fact, None)
    entry.save()
    assert "Kara hits Bandit chief." in shown(cast) and "Bandit chief takes damage: −5 HP" in shown(cast)
    with speaking("en"):
        assert blocks("bruxos", entry.events)[-1] == (False, "Bandit chief takes damage: −5 HP")


@pytest.mark.parametrize(
    ("save", "told"), [(20, "Sefa hits Bandit. Bandit resists."), (2, "Sefa wounds Bandit: −3 HP")]
)
def test_the_row_of_a_spell_says_whether_it_was_resisted(db, save, told):
    cast = Cast("bruxos", ("sefa", "ilo"))
    cast.fight("bandit")
    cast.send(cast.ana, "declare", who=cast.key("Sefa"), action="power", target=cast.key("Bandit"), power="withering")
    cast.declare(cast.bia, "Ilo", "defend")
    cast.rolls_freely()
    cast.declare(cast.gm, "Bandit", "defend")
    cast.will_roll([1, 1, 1], [3], [save])
    while "Sefa casts" not in shown(cast):
        cast.send(cast.gm, "advance")
    assert told in shown(cast)
    assert ("resists." in shown(cast)) == (save == 20)


@pytest.mark.parametrize(("turns", "told"), [(2, "2 turns pass."), (6, "1 hour passes."), (48, "8 hours pass.")])
def test_whole_hours_that_pass_are_told_as_hours(db, turns, told):
    cast = Cast("bruxos", ("kara", "ilo"))
    cast.send(cast.gm, "pass_time", turns=turns)
    assert told in shown(cast)
