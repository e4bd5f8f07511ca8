from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.web.archives import picture, zipped

VAULT = {
    "Vault/Village/Inn.md": "Ale, and the way to [[Room 1]].\n\n![[sign.png|300]] ![[song.mp3]]",
    "Vault/Tomb/Room 1.md": "Dust. %%A pit%%",
    "Vault/sign.png": picture("gold"),
}


def open_files(gm):
    gm.leaf("Pages")
    gm.press("Import and export", "#leaf")


def choose(gm, picker, name, data):
    gm(picker).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_notes_come_in_leave_as_an_adventure_and_a_handout_goes_to_one_phone(serve, person):
    gm = person().open(serve().link).found("The salt road")
    invitation = gm.invitation()
    ana, bia = person(PHONE).join(invitation, "Ana", "Nico"), person(PHONE).join(invitation, "Bia", "Vick")
    table = gm.page.url

    open_files(gm)
    choose(gm, "#notes-file", "vault.zip", zipped(VAULT)[:-30])
    gm.press("Import the notes")
    gm.sees("Nothing was imported. This is not a ZIP", "#import-notes")
    gm.problems.clear()  # the browser logs the refusal's status
    gm.look("files")
    choose(gm, "#notes-file", "vault.zip", zipped(VAULT))
    gm.press("Import the notes")
    gm.sees("New pages: 2", "#leaf")
    gm.look("notes-imported")

    gm.page.set_viewport_size(PHONE["viewport"])
    open_files(gm)
    gm("#adventure-name").fill("The tomb")
    gm.press("Only some folders and maps")
    gm.press("Tomb", "#adventure-choice")
    with gm.page.expect_download() as download:
        gm.press("Export the adventure")
    gm.sees("The file is in your downloads.", "#export-adventure")
    gm.look("files-phone")
    assert download.value.suggested_filename == "the-tomb.adventure"
    choose(gm, "#adventure-file", "tomb.adventure", download.value.path().read_bytes())
    gm.press("Import the adventure")
    gm.sees("Its pages are in the folder “The tomb”.", "#leaf")
    gm.look("adventure-imported")

    gm.tab("prep")
    gm('[data-leaf="adventures/handouts/new/"]').click()
    gm("#handout-name").fill("A folded note")
    gm("#handout-text").fill("# Tonight\nTrust **nobody**.\n\n- the mill\n- at dusk")
    gm.look("handout-editor")
    gm.press("Save", "#leaf")
    gm.press("Ana", "#leaf")
    expect(gm("#leaf [aria-pressed=true]")).to_have_text("Ana")
    gm.look("handout-leaf")
    expect(ana("#handout strong")).to_have_text("nobody")
    ana.look("handout-in-secret")
    ana.tab("log")
    ana.press("A folded note", "[data-pane=log]")
    ana.sees("at dusk", "#leaf")
    assert "folded note" not in bia.page.content()
    assert gm.page.url == table
