"""The committed files of the ready adventures, against their source."""

import pytest
from django.contrib.auth.models import User

from combat.rules.games import GAMES
from combat.transfer.adventures.ready.building import build, contents_of, loose_ends
from combat.transfer.adventures.ready.shelf import LANGUAGES, ready_for
from combat.transfer.adventures.ready.source import source_of
from tests.ready_adventures import found_ready

pytestmark = pytest.mark.django_db
ADVENTURES = [pytest.param(each, id=each.key) for game in GAMES for each in ready_for(game)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("adventure", ADVENTURES)
def test_the_file_is_built_from_the_present_source(adventure, language):
    """If it is not, run `python manage.py adventures`."""
    assert contents_of(adventure.file(language).read_bytes()) == contents_of(build(adventure, language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("adventure", ADVENTURES)
def test_once_imported_every_link_and_pin_leads_somewhere(adventure, language):
    seat = found_ready(User.objects.create(username="gm"), adventure.game_key, language)
    source = source_of(adventure, language)
    assert list(loose_ends(seat)) == []
    assert [page.name for page in seat.campaign.pages.all()] == [page.name for page in source.pages.values()]
    names = list(seat.campaign.characters.filter(role="template").values_list("name", flat=True))
    assert [each["name"] for each in source.template.values() if each["name"] not in names] == []


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_both_languages_have_the_same_texts(adventure):
    english, portuguese = (source_of(adventure, language) for language in LANGUAGES)
    for part in ("pages", "handouts", "tables"):
        assert list(getattr(english, part)) == list(getattr(portuguese, part))
