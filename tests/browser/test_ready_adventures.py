"""From the "New campaign" form to a ready adventure's first page, and a player at its table."""

from playwright.sync_api import expect

from combat.transfer.adventures.ready.shelf import ready_for
from tests.browser.person import PHONE


def test_a_gm_chooses_the_adventure_and_reads_its_first_page_while_a_player_joins(serve, person):
    astellas, bruxos = (ready_for(game)[0].name["en"] for game in ("astellas", "bruxos"))
    gm = person().open(serve().link)
    expect(gm("[name=name]")).to_have_attribute("required", "")
    gm.press(astellas, "main form")
    gm.press("Bruxos", "main form")
    expect(gm("label.chip").filter(has_text=astellas)).to_be_hidden()
    expect(gm("label.chip").filter(has_text=bruxos).locator("input")).to_be_checked()
    gm.look("ready-adventure-form")
    gm.press("Create the campaign")
    gm.is_connected().sees(bruxos, "#campaign_name")
    first_page = gm("#leaf").get_by_role("heading", name="Start here")
    expect(first_page).to_be_visible()
    gm.look("ready-adventure-table")

    invitation = gm.invitation()
    expect(first_page).to_be_visible()
    ana = person(PHONE).join(invitation, "Ana", "Kara")
    expect(gm.row("Kara")).to_be_visible()
    ana.leaf("Pages")
    ana.sees("The pages that the GM shares appear here", "#leaf")

    gm.tab("log")
    gm.page.reload()
    gm.is_connected().leaf("Pages")
    gm.press("Import and export", "#leaf")
    gm.press("Add it to this campaign", "#leaf")
    expect(first_page).to_be_visible()

    for language in ("en", "pt-BR"):
        phone = person(PHONE, language, storage_state=gm.context.storage_state()).open(gm.page.url).is_connected()
        phone.tab("notes")
        expect(phone("#leaf > *").first).to_be_visible()
        boxes = [each.bounding_box() for each in phone("[data-section]").all()]
        assert len({box["y"] for box in boxes}) == 1
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        phone.look(f"sections-{language}")
    assert gm.problems == ana.problems == []
