from playwright.sync_api import expect

from combat.manual.pages import find_page
from tests.browser.audit import Audit
from tests.browser.person import PHONE

HELP = "Help with this"


def heading(name, anchor, language):
    """The title, in that language, of the section with this English anchor."""
    place = [section.anchor for section in find_page(name, "en").sections].index(anchor)
    return find_page(name, language).sections[place].title


def scrolled(someone):
    return someone(".aside").evaluate("(pane) => pane.scrollTop")


def test_the_manual_is_read_beside_the_table_and_on_its_own_pages(serve, person):
    server, audit = serve("--demo"), Audit("manual", within="#leaf")
    gm = person().open(server.link).is_connected()
    ana = person(PHONE, "pt-BR").join(gm.invitation(), "Ana", "Nico")
    table = gm.page.url

    gm.leaf("Villagers")
    gm(".sections").get_by_label(HELP).click()
    villagers = gm("#leaf").get_by_role("heading", name=heading("evenings", "villagers", "en"), exact=True)
    expect(villagers).to_be_focused()
    expect(villagers).to_be_in_viewport()
    gm.look("section")
    gm("#leaf").get_by_label("Search the manual").click()
    gm("#manual-search").fill("SECRET door")
    expect(gm(".manual-found mark").first).to_be_visible()
    audit(gm, "search")
    gm(".manual-found a").first.click()
    gm(".manual a[data-leaf]").first.click()
    gm.settle()
    assert gm.page.url == table

    ana.tab("sheet")
    ana("[data-pane=sheet] > .help").click()
    expect(ana("#leaf").get_by_role("heading", name=heading("player-guide", "your-sheet", "pt-br"))).to_be_focused()

    ana.menu("Manual")
    ana.sees(find_page("player-guide", "pt-br").title, "#leaf .leaf-head")
    expect(ana(".topbar > .menu > nav")).to_be_hidden()
    audit(ana, "guide")
    ana(".manual > :last-child").scroll_into_view_if_needed()
    ana.page.wait_for_function("() => document.querySelector('.aside').scrollTop > 0")
    place, asked = scrolled(ana), len([url for url in ana.requests if "/manual/" in url and ".webp" not in url])
    gm.tab("log")
    gm("#chat-text").fill("Still there?")
    gm.key("Enter")
    ana.sees("Still there?", "#log")
    ana.tab("log")
    ana.tab("notes")
    assert scrolled(ana) == place
    assert len([url for url in ana.requests if "/manual/" in url and ".webp" not in url]) == asked
    audit.passed({"table"})

    guest, audit = person(PHONE, "pt-BR").open(f"{server.address}/manual/"), Audit("manual")
    guest("[name=q]").fill("CONEXAO")
    guest.sees("conexão", "#found")
    audit(guest, "contents")
    guest.open(f"{server.address}/manual/gm-guide/#a-fight")
    expect(guest.page.get_by_role("heading", name=heading("gm-guide", "a-fight", "pt-br")).first).to_be_in_viewport()
    audit(guest, "page")
    audit.passed({"manual", "manual_page"})
    for name in ("chat", "files", "hosting"):  # the widest tables and code
        guest.open(f"{server.address}/manual/{name}/").look(name)
