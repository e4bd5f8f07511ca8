"""The committed files of the ready adventures, against their source."""

import shutil

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from combat.rules.games import GAMES
from combat.rules.refusals import Refusal
from combat.transfer.adventures.ready.building import build, contents_of, loose_ends
from combat.transfer.adventures.ready.shelf import LANGUAGES, ReadyAdventure, ready_for
from combat.transfer.adventures.ready.source import source_of
from combat.wording import show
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


def copy_with(tmp_path, name, text):
    folder = shutil.copytree(ready_for("bruxos")[0].folder, tmp_path / "copy")
    (folder / name).write_text(text, "utf-8")
    return ReadyAdventure("bruxos", folder)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("en/more.md", "# More\n[[Nowhere]]", "[[Nowhere]]"),
        ("en/more.md", "No name", "more.md"),
        (
            "more.toml",
            '[map.cave]\nname = "Cave"\ncolumns = 2\nrows = 2\npins = [{ x = 0, y = 0, page = "x" }]',
            "page:x",
        ),
        ("more.toml", '[villager.ana]\nname = "Ana"\nfase = "turban"', "fase” is not a known key"),
        ("more.toml", '[template.ogre]\nname = "Ogre"\nstrenght = 18', "strenght” is not a known key"),
    ],
)
def test_a_slip_in_the_source_is_named(tmp_path, name, text, cause):
    with pytest.raises(Refusal) as refusal:
        build(copy_with(tmp_path, name, text), "en")
    assert cause in show(refusal.value.cause)


def test_the_command_writes_only_the_file_whose_source_changed(tmp_path, monkeypatch, capsys):
    adventure = copy_with(tmp_path, "en/more.md", "# More\nA new page.")
    monkeypatch.setattr("combat.management.commands.adventures.ready_for", lambda game: [adventure])
    call_command("adventures", "bruxos")
    assert capsys.readouterr().out.splitlines() == [str(adventure.file("en"))]
    assert "A new page." in contents_of(adventure.file("en").read_bytes())["pages.jsonl"]
