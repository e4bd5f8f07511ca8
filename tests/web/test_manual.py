import re
from html import unescape
from urllib.parse import unquote

import pytest
from django.test import Client

from combat.manual.contents import GROUPS
from combat.manual.markup import html_of
from combat.manual.pages import FOLDERS, Page, anchor_of, find_page, sections_of
from combat.manual.search import search
from tests.server import ROOT

pytestmark = pytest.mark.django_db


def reader(language="en"):
    return Client(headers={"accept-language": language})


def written(text, is_leaf=False):
    text = f"# Title\n\n{text}"
    return html_of(Page("made-up", "en", text, sections_of(text)), is_leaf)


@pytest.mark.parametrize("language", FOLDERS)
def test_anyone_can_follow_every_link_from_the_contents(language):
    guest = reader(language)
    listed = set(re.findall(r'href="(/manual/[\w-]+/)"', guest.get("/manual/").text))
    assert len(listed) == sum(len(group.icons) for group in GROUPS)
    pages = {address: guest.get(address).text for address in listed}
    lost = []
    for html in pages.values():
        for address, anchor in re.findall(r'href="(/manual/[\w-]+/)#([^"]+)"', html):
            if f'id="{unquote(anchor)}"' not in pages[address]:
                lost.append(f"{address}#{anchor}")
    assert lost == []


def test_a_page_is_in_the_readers_language_and_answers_to_the_anchors_of_both():
    english, portuguese = find_page("gm-guide", "en"), find_page("gm-guide", "pt-br")
    for language, page in (("en", english), ("pt-BR", portuguese)):
        html = unescape(reader(language).get("/manual/gm-guide/").text)
        assert f">{page.title}</h1>" in html
        assert all(f'id="{each.anchor}"' in html for each in (*english.chapters, *portuguese.chapters))


def test_a_developers_page_opens_in_english_for_everyone():
    assert 'class="markdown manual" lang="en"' in reader("pt-BR").get("/manual/architecture/").text


@pytest.mark.parametrize(
    "path", ["nothing/", "map.md", "map.md/", "../README/", "%2e%2e/README/", "pt-BR/map/", "pt-BR/", "nothing.webp"]
)
def test_what_is_not_in_the_manual_is_not_found(path, cast):
    assert reader().get(f"/manual/{path}").status_code == 404
    assert cast.client(cast.ana).get(f"/table/{cast.ana.key}/manual/{path}").status_code == 404


def test_a_picture_is_served_and_has_its_size_before_it_loads():
    assert re.search(r'src="/manual/map.webp" alt="A map" width="\d+" height="\d+"', written("![A map](../map.webp)"))
    assert reader().get("/manual/map.webp").content == (ROOT / "docs/map.webp").read_bytes()


def test_anchors_are_made_as_on_github():
    assert anchor_of("Free, with approval, or locked", []) == "free-with-approval-or-locked"
    assert anchor_of("Bruxos & Bárbaros", []) == "bruxos--bárbaros"
    assert anchor_of("The GM's tools", ["the-gms-tools", "the-gms-tools-1"]) == "the-gms-tools-2"


def test_links_stay_in_the_pane_and_one_to_source_code_is_only_words():
    html = written("[a](map.md#moving) [b](../run.py) [c](https://example.org)\n\n## Log", is_leaf=True)
    assert '<a href="/manual/map/#moving" data-leaf="manual/map/?at=moving">a</a> b <a' in html
    assert 'href="https://example.org" target="_blank"' in html
    assert " id=" not in html


def test_the_search_ignores_accents_and_case_and_puts_headings_first():
    found = search("ILUMINACAO", "pt-br") + search("CONEXAO", "pt-br")
    assert found == search("iluminação", "pt-br") + search("conexão", "pt-br") != []
    assert "roll tables" in search("tables ROLL", "en")[0].section.title.lower()
    assert search("  ", "en") == search("xyzzy", "en") == []


@pytest.mark.parametrize(
    ("english", "portuguese", "answer"),
    [
        ("how do I open a door", "como abrir uma porta", "map#doors-and-stairs"),
        ("How do I undo a roll?", "Como desfaço uma rolagem?", "gm-guide#undoing"),
        ("how do I remove a player", "como remover um jogador", "people#removing-someone"),
        ("how do I give xp to the party", "como dar xp para o grupo", "advancement#experience-and-levels"),
        ("how do I split the gold", "como dividir o ouro", "treasure#coins"),
        ("I forgot my password", "esqueci minha senha", "hosting#accounts"),
        ("how do I delete a campaign", "como apagar uma campanha", "files#deleting"),
        ("keyb", "tecla atal", "gm-guide#keyboard-shortcuts"),
    ],
)
def test_a_question_finds_its_answer_among_the_first_three(english, portuguese, answer):
    """Those fit on a phone. Which is first may change as the pages are edited."""
    name, anchor = answer.split("#")
    place = [section.anchor for section in find_page(name, "en").sections].index(anchor)
    for question, language in ((english, "en"), (portuguese, "pt-br")):
        assert find_page(name, language).sections[place] in [each.section for each in search(question, language)[:3]]


def test_an_excerpt_is_the_sentence_that_answers_and_marks_only_the_words_that_matter():
    excerpt = search("how do I split the coins among the heroes", "en")[0].excerpt
    assert excerpt.startswith("… <mark>Split</mark> the <mark>coins</mark> shares them")


def test_what_is_searched_for_stays_text():
    html = reader().get("/manual/", {"q": '"><b>xyzzy\x00'}).text
    assert "<b>xyzzy" not in html
    assert "The manual does not have those words" in html


def test_each_seats_menu_opens_its_own_guide(cast):
    for seat, guide, other in ((cast.gm, "gm-guide", "player-guide"), (cast.ana, "player-guide", "gm-guide")):
        menu = cast.client(seat).get(f"/table/{seat.key}/").text.partition("</header>")[0]
        assert f'data-leaf="manual/{guide}/"' in menu
        assert f'data-leaf="manual/{other}/"' not in menu


def test_a_page_and_a_leaf_each_name_their_section(cast):
    gm, table = cast.client(cast.gm), f"/table/{cast.gm.key}"
    assert 'href="/manual/campaign/#armoury"' in gm.get(f"{table}/armoury/").text
    assert 'href="/manual/astellas/#rulings-that-a-campaign-can-change"' in gm.get(f"{table}/settings/").text
    assert gm.get(f"{table}/treasure/tables/")["Astellas-Help"] == "manual/treasure/?at=roll-tables"


def test_an_empty_sheet_offers_a_character_to_a_player_but_not_to_a_spectator(cast):
    def sheet(seat):
        return cast.client(seat).get(f"/table/{seat.key}/").text.partition('id="sheet"')[2].partition("</section>")[0]

    assert "Choose a character" in sheet(cast.seat("Caio"))
    assert "Choose a character" not in sheet(cast.seat("Davi", "spectator"))
