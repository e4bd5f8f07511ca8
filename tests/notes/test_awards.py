"""Experience that a page offers."""

import json
import re

import pytest

from combat.models import Campaign
from combat.notes.awards import Award, read_award
from combat.store.careers import career_of
from tests.web.growth import row, undo

TEXT = "[[200 XP: The <b>tomb</b>]] [[50 XP: The well]] [[10 XP]]"


def offers_in(markup):
    sent = map(json.loads, re.findall(r"hx-vals='([^']*)'", markup))
    return [each for each in sent if each.pop("command") == "award_experience"]


@pytest.mark.parametrize(
    ("text", "award"),
    [
        ("50 XP", Award(50, "")),
        ("50xp:  Room 2: the  well", Award(50, "Room 2: the well")),
        ("200 de experiência: O poço", Award(200, "O poço")),
        ("1 experience: " + "a" * 300, Award(1, "a" * 119)),
        ("0 XP", None),
        ("-5 XP", None),
        ("9999999 XP", None),
        ("50 XP for all", None),
    ],
)
def test_an_award_is_read_from_its_words(text, award):
    assert read_award(text) == award


def test_one_press_gives_it_to_the_party_once_and_an_undo_offers_it_again(book, cast):
    page = book.write("End", TEXT) + "/"
    tomb, well, nameless = offers = offers_in(book.read(cast.gm, page))
    assert set(tomb["who"]) == {each.key for each in cast.table.scene.party()}
    cast.send(cast.gm, "award_experience", **nameless)
    before = career_of(row(cast)).experience
    cast.send(cast.gm, "award_experience", **tomb)
    assert career_of(row(cast)).experience == before + 200
    shown = book.read(cast.gm, page)
    assert offers_in(shown) == [well, nameless]
    assert shown.count("Awarded") == 1 and "<b>tomb" not in shown
    undo(cast)
    assert offers_in(book.read(cast.gm, page)) == offers


def test_a_player_reads_only_its_words(book, cast):
    shown = book.read(cast.seat("Caio"), book.write("End", TEXT, sharing="everyone") + "/")
    assert "50 XP: The well" in shown and not offers_in(shown)


def test_nothing_is_offered_without_a_party(book, cast):
    cast.gm.campaign.characters.filter(role="player").update(is_retired=True)
    shown = book.read(cast.gm, book.write("End", TEXT) + "/")
    assert "50 XP: The well" in shown and not offers_in(shown)


def test_nothing_is_offered_while_advancement_is_switched_off(book, cast):
    Campaign.objects.update(advancement={"is_on": False})
    shown = book.read(cast.gm, book.write("End", TEXT) + "/")
    assert "50 XP: The well" in shown and not offers_in(shown)
