"""The card that ends a fight, the GM's Rest and Loot at its foot, and the camp's row."""

import re

import pytest
from markupsafe import Markup

from combat.narration.text import as_text
from combat.rules.bruxos.words.summaries import fight_card
from combat.rules.events import Summary
from combat.rules.refusals import Forbidden, Refusal, Stale
from combat.wording import speaking
from tests.web.cast import Cast
from tests.web.test_countdown import region


@pytest.fixture
def cast(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    cast.fight("bandit", 2)
    fell(cast, "Bandit 1")
    return cast


def fell(cast, name):
    cast.send(cast.gm, "deal_damage", who=cast.key(name), amount="99")


def end(cast):
    return cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)


def foot(cast):
    return region(cast, "aftermath", cast.gm)


def loot(cast, ending, who):
    return cast.send(cast.gm, "offer_loot", on=True, who=[who], ending=ending)


def test_the_card_keeps_the_faces_of_foes_who_have_left_the_table(cast):
    end(cast)
    card = region(cast, "stage")
    assert card.count('<img class="portrait"') == 4
    assert "Bandit 1 Dying dealt 0 took" in Markup(card).striptags()


def test_only_the_gm_has_the_foot_and_loot_offers_only_the_fallen(cast):
    fallen, standing = cast.key("Bandit 1"), cast.key("Bandit 2")
    assert not foot(cast)
    ending = end(cast)
    assert not region(cast, "aftermath", cast.ana)
    assert fallen in foot(cast) and standing not in foot(cast)
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "offer_loot", on=True, who=[fallen], ending=ending)
    loot(cast, ending, fallen)
    assert "Bandit 1" in region(cast, "loot")
    assert "Open to looting" in foot(cast) and "offer_loot" not in foot(cast)

    cast.send(cast.gm, "offer_loot", on=False, who=[fallen])
    assert "Loot the fallen" in foot(cast)
    loot(cast, ending, fallen)
    cast.send(cast.ana, "loot", who=cast.key("Kara"), source=fallen)
    assert "Nothing to loot" in foot(cast)


def test_loot_outlasts_a_rest_until_the_gm_has_dealt_with_it(cast):
    fallen, ending = cast.key("Bandit 1"), end(cast)
    cast.send(cast.gm, "rest")
    assert "Loot the fallen" in foot(cast)
    offer = loot(cast, ending, fallen)
    assert not foot(cast)
    cast.send(cast.gm, "undo", entry=offer)
    assert "Loot the fallen" in foot(cast)


def test_an_old_card_does_nothing_in_a_new_fight_or_after_it(cast):
    fallen, ending = cast.key("Bandit 1"), end(cast)
    cast.send(cast.gm, "start_fight")
    assert not foot(cast)
    with pytest.raises(Stale):
        loot(cast, ending, fallen)
    with pytest.raises(Refusal):
        cast.send(cast.gm, "rest")
    end(cast)
    assert fallen not in foot(cast)
    with pytest.raises(Stale):
        loot(cast, ending, fallen)


def test_an_undone_ending_takes_its_foot_with_it(cast):
    fallen, ending = cast.key("Bandit 1"), end(cast)
    cast.send(cast.gm, "undo", entry=ending)
    assert not foot(cast)
    with pytest.raises(Stale):
        loot(cast, ending, fallen)


def test_a_dying_hero_bars_the_rest_and_the_camps_row_says_so(cast):
    fell(cast, "Kara")
    end(cast)
    camp = region(cast, "camp", cast.gm)
    assert "Kara is dying. Give aid first" in camp and camp.count("disabled") == 2
    assert "Needs aid: Kara" in region(cast, "camp", cast.bia).partition("</summary>")[0]
    assert "Rest an hour" not in region(cast, "camp", cast.bia)


def test_the_gm_can_skip_to_dusk_only_by_day(cast):
    end(cast)
    assert "Skip to dusk" not in region(cast, "camp", cast.ana)
    camp = Markup(region(cast, "camp", cast.gm)).unescape()
    assert "Skip to dusk" in camp and re.search(r'"turns": ?60\b', camp)
    cast.send(cast.gm, "pass_time", turns=60)
    assert "Day 1, 18:00" in region(cast, "camp", cast.gm) and "Skip to dusk" not in region(cast, "camp", cast.gm)


def test_astellas_has_its_own_rests_under_the_card(db):
    cast = Cast()
    cast.fight()
    end(cast)
    assert "Nothing to loot" in foot(cast)
    assert all(words in region(cast, "camp", cast.gm) for words in ("Short rest", "Pass the night"))


def highlights(*tallies):
    fighters = [
        {"name": name, "side": "party", "status": status, "tally": {"dealt": dealt, "taken": taken, "criticals": []}}
        for name, status, dealt, taken in tallies
    ]
    with speaking("en"):
        return [as_text(each) for each in fight_card(Summary(rounds=1, winner="", fighters=fighters)).highlights]


def test_a_highlight_follows_from_the_facts_and_a_tie_makes_none():
    assert highlights(("Kara", "standing", 9, 7), ("Ilo", "dying", 2, 6)) == [
        "Kara dealt the most damage: 9 HP.",
        "Kara took the most, and still stands.",
    ]
    assert highlights(("Kara", "standing", 4, 0), ("Ilo", "dying", 4, 6)) == ["Kara came through without a scratch."]
    assert highlights(("Kara", "standing", 0, 0)) == []
