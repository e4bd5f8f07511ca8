import pytest
from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.notes import is_saved, new_page, open_page, share, write
from tests.browser.person import PHONE
from tests.browser.test_campaign import picture

HALL = """# The hall
Cold air rises from the [[Crypt]]. A [[Wolf]] sleeps here, and [[Perception 3]] finds a loose stone: 2d6+1 harm.

> [!read]
> Torchlight dances on **wet stone**.

> [!gm]
> The priest has the key.

| d6 | Noise |
|---|--:|
| 1 | Drips |
"""
# What a word processor copies: the words, and a picture of them.
PASTES_AS_TEXT = """(field) => {
  const clipboardData = new DataTransfer();
  for (const kind of ["text/plain", "text/html"]) clipboardData.setData(kind, "Bones");
  clipboardData.items.add(new File(["?"], "image.png", { type: "image/png" }));
  return field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


@pytest.fixture
def table(serve, person):
    gm = person().open(serve().link).found("The salt road")
    return gm, person(PHONE).join(gm.invitation(), "Ana", "Nico")


def test_a_gm_writes_links_and_reads_aloud(table):
    (gm, ana), audit = table, Audit("notes")
    new_page(gm, "Crypt", "Bones.", "Tomb")
    new_page(gm, "Hall", HALL, "Tomb")
    gm.look("page")
    audit(gm, "page")
    gm.press("Read to the table", "#leaf")
    expect(ana("#recital .paper")).to_have_text("Torchlight dances on wet stone.")
    expect(ana("#recital .paper")).to_be_visible()
    ana.look("recital")
    gm.press("2d6+1", "#leaf")
    gm.sees("2d6", "#toasts")
    gm.press("Wolf", "#leaf")
    gm.look("npc")
    gm("[data-leaf-back]").click()

    gm.press("Write", "#leaf")
    gm("#page-text").press_sequentially("\nOn to [[cry")
    gm.sees("Crypt", "#link-names")
    expect(gm("#link-names")).to_have_attribute("data-words", "cry")
    gm.look("editor")
    audit(gm, "editor")
    gm.key("Enter")
    gm.press("GM only", "#leaf")
    gm.page.keyboard.type("It is a mimic.")
    assert gm("#page-text").evaluate(PASTES_AS_TEXT)
    gm("#writing [type=file]").set_input_files(picture((300, 200)))
    gm.page.wait_for_function("() => document.getElementById('page-text').value.includes('picture:')")
    assert "On to [[Crypt]]\n\n> [!gm]\n> It is a mimic.\n![](picture:" in gm("#page-text").input_value()
    gm.press("Done", "#leaf")  # before it is saved
    expect(gm("#leaf .secret img")).to_have_js_property("naturalWidth", 300)

    share(gm, "Everyone reads it")
    open_page(ana, "Hall")
    ana.sees("Cold air rises from the Crypt.", "#leaf")
    ana.look("shared-page")
    assert [word for word in ("priest", "mimic", "picture") if word in ana("#leaf").inner_html()] == []
    share(gm, "Only the GM")
    ana.sees("This is no longer here.", "#leaf")
    gm.page.reload()
    gm.is_connected().tab("notes")
    gm.sees("The priest has the key.", "#leaf")
    assert audit.violations == {}


def test_two_writers_lose_nothing_through_a_dropped_link_and_a_reload(table):
    gm, ana = table
    new_page(ana, "Diary", "Day one.\n\nDay two.")
    ana.press("Write", "#leaf")
    open_page(gm, "Diary")
    gm.press("Write", "#leaf")
    gm("#page-text").press("Control+Home")
    ana("#page-text").press("Control+End")
    for his, hers in zip("Rain all day. ", " We found it 🗝", strict=True):
        gm.page.keyboard.type(his, delay=90)
        ana.page.keyboard.type(hers, delay=90)
    for writer in table:
        expect(writer("#page-text")).to_have_value("Rain all day. Day one.\n\nDay two. We found it 🗝")
    ana.look("phone-editor")

    ana.page.route("**/text/", lambda route: route.abort())
    ana.page.keyboard.type(" at last")
    ana.sees("Not saved yet", "#page-state")
    gm.page.keyboard.type("Mud. ")
    is_saved(gm)
    ana.page.reload()
    ana.page.unroute("**/text/")
    expect(gm("#page-text")).to_have_value("Rain all day. Mud. Day one.\n\nDay two. We found it 🗝 at last")

    write(gm, "Oops")
    gm.press("Versions", "#leaf")
    gm("#leaf li button").nth(1).click()
    gm.sees("at last", ".differences")
    gm.look("version")
    gm.press("Bring this version back", "#leaf")
    gm.sees("We found it", "#leaf .markdown")

    ana.is_connected().tab("notes")
    ana.page.route("**/text/", lambda route: route.abort())
    ana("#page-text").press_sequentially("My last words")
    share(gm, "Only the GM")
    ana.page.unroute("**/text/")
    expect(ana("#stranded")).to_be_visible()
    assert "My last words" in ana("#stranded textarea").input_value()
