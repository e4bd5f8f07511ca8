"""The README and the manual, as files: what they point to exists, and the two languages keep in step."""

from urllib.parse import unquote

import pytest

from combat.manual.contents import DEVELOPERS, FOR_USERS, GROUPS
from combat.manual.markup import WEB
from combat.manual.pages import FOLDERS, PARSER, find_page, pictures, sections_of
from combat.manual.topics import FOR_GMS, FOR_PLAYERS, SECTIONS, topic_of
from combat.rules.games import GAMES
from tests.access.allowed import ROUTES
from tests.server import ROOT

DOCS = ROOT / "docs"
FILES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
USERS_PAGES = [name for group in FOR_USERS for name in group.icons]
PARTS_OF_THE_TABLE = {"building", "chat", "device", "drawing", "lighting", "map", "sheet", "sketching"}


def inline_tokens(path):
    return [each for token in PARSER.parse(path.read_text("utf-8")) for each in token.children or []]


def addresses_in(path):
    addresses = [token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(path)]
    return [unquote(address) for address in addresses if address and not WEB.match(address)]


def target_of(address, source):
    path = address.partition("#")[0]
    return (source.parent / path).resolve() if path else source


def leads_somewhere(address, source):
    target, anchor = target_of(address, source), address.partition("#")[2]
    if not (target.exists() and anchor):
        return target.exists()
    return anchor in [section.anchor for section in sections_of(target.read_text("utf-8"))]


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_anchor_and_picture_resolves(path):
    assert [address for address in addresses_in(path) if not leads_somewhere(address, path)] == []


@pytest.mark.parametrize("name", USERS_PAGES)
def test_a_users_page_has_a_portuguese_twin_with_the_same_outline(name):
    english, portuguese = find_page(name, "en"), find_page(name, "pt-br")
    assert portuguese.language == "pt-br"
    assert [each.level for each in portuguese.sections] == [each.level for each in english.sections]

    twin = DOCS / "pt-BR" / f"{name}.md"
    targets = [target_of(address, twin) for address in addresses_in(twin)]
    in_english = [target.stem for target in targets if target.parent == DOCS and target.suffix == ".md"]
    assert set(in_english) <= DEVELOPERS.icons.keys(), f"{twin} should link to the Portuguese pages"


def test_every_page_is_in_the_contents_once():
    listed = [name for group in GROUPS for name in group.icons]
    assert sorted(listed) == sorted(path.stem for path in DOCS.glob("*.md"))
    assert {path.stem for path in DOCS.glob("pt-BR/*.md")} <= set(USERS_PAGES)


def test_every_page_begins_with_its_title():
    assert [path.name for path in FILES[1:] if not path.read_text("utf-8").startswith("# ")] == []


def test_every_picture_is_one_that_the_app_serves_and_is_described():
    shown = [(token, path) for path in FILES[1:] for token in inline_tokens(path) if token.type == "image"]
    assert {target_of(token.attrs["src"], path) for token, path in shown} <= set(pictures().values())
    assert all(token.content for token, _ in shown)


@pytest.mark.parametrize("language", FOLDERS)
def test_every_question_mark_leads_to_a_section_in_the_readers_language(language):
    topics = {topic_of(screen, is_gm, game) for screen in FOR_PLAYERS for is_gm in (True, False) for game in GAMES}
    lost = []
    for topic in topics:
        english, page = find_page(topic.name, "en"), find_page(topic.name, language)
        anchors = [each.anchor for each in english.sections[: len(page.sections)]]
        if page.language != language or topic.anchor not in ("", *anchors):
            lost.append(f"{topic.name}#{topic.anchor}")
    assert sorted(lost) == []


def test_each_screen_with_a_question_mark_exists_and_has_one_section():
    assert FOR_PLAYERS.keys() - ROUTES.keys() == PARTS_OF_THE_TABLE
    assert len(FOR_GMS) == sum(len(screens.split()) for screens in SECTIONS.values())
