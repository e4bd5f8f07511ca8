"""What the manual prints in bold is a label that its reader can find on the screen, in that language."""

import gettext
import re
import tomllib
from functools import cache

import pytest

from combat.manual.contents import FOR_USERS
from combat.manual.pages import FOLDERS, PARSER, find_page
from tests.server import ROOT

BLANK = re.compile(r"%\(\w+\)[sd]")
# Getting Astellas started means pressing the buttons of Windows and macOS, which are not ours.
PAGES = [name for group in FOR_USERS for name in group.icons if name != "starting"]
OF_OTHER_PROGRAMS = {"allow incoming connections"}
SHORTEST_FRAME = 3  # of letters around a label's blanks, since one that is all blanks would fit anything


def tidy(words):
    return " ".join(words.replace("’", "'").casefold().split()).strip(" .:…")


def texts_in(data, language):
    """The games' content and terms give each text in both languages."""
    if isinstance(data, str):
        return [data]
    if isinstance(data, dict):
        parts = [data[language[:2]]] if language[:2] in data else data.values()
        return [text for part in parts for text in texts_in(part, language)]
    if isinstance(data, list):
        return [text for part in data for text in texts_in(part, language)]
    return []


@cache
def words_on_screen(language):
    with (ROOT / "combat/locale/pt_BR/LC_MESSAGES/django.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    english = [key[0] if isinstance(key, tuple) else key for key in catalogue]
    words = english if language == "en" else list(catalogue.values())
    for path in ROOT.glob("combat/**/*.toml"):
        words += texts_in(tomllib.loads(path.read_text("utf-8")), language)
    return {tidy(each) for each in words}


@cache
def frames(language):
    """Labels such as "Add %(name)s", as their words around the blanks."""
    pieces = [BLANK.split(label) for label in words_on_screen(language) if BLANK.search(label)]
    return [each for each in pieces if len(re.findall(r"\w", "".join(each))) >= SHORTEST_FRAME]


def is_on_screen(label, language):
    if label in words_on_screen(language):
        return True
    return any(
        label == tidy(pieces[0]) or re.fullmatch(".+".join(map(re.escape, pieces)), label)
        for pieces in frames(language)
    )


def bold_in(page):
    """Not a sentence in bold, which leads a paragraph or warns."""
    html = PARSER.render(page.text).replace("&amp;", "&").replace("&quot;", '"')
    paths = re.findall(r"<strong>([^<]*[^<.:])</strong>", html)
    return {tidy(label) for path in paths for label in path.split("→")} - OF_OTHER_PROGRAMS


@pytest.mark.parametrize("language", FOLDERS)
@pytest.mark.parametrize("name", PAGES)
def test_every_bold_label_is_in_the_product(name, language):
    page = find_page(name, language)
    assert sorted(label for label in bold_in(page) if not is_on_screen(label, page.language)) == []


def test_a_label_is_known_with_its_blanks_filled_and_only_in_its_own_language():
    assert is_on_screen("start the fight", "en")
    assert is_on_screen("add nico", "en")
    assert not is_on_screen("start the fight", "pt-br")
    assert not is_on_screen("commence hostilities", "en")
