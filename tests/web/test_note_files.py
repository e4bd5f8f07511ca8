import unicodedata
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from combat.models import Campaign, Picture
from combat.notes.links import links_in
from combat.notes.passages import public_text
from combat.store import pages
from combat.store.arrivals import Arrival
from combat.store.links import Directory
from combat.store.readers import readable
from combat.transfer.vaults import files, importing
from tests.web.archives import members, picture, zipped
from tests.web.note_files import another_gm, bring_in, take_out
from tests.web.secrets import seen_after

PROSE = "# Poço\n\nA água é fria — e há “ossos” no fundo."
VAULT = {
    "Vault/.obsidian/app.json": "{}",
    "Vault/.trash/Old.md": "Thrown away",
    "__MACOSX/Vault/._Inn.md": b"\0\5\x16\7",
    "Vault/Village/Inn.md": "---\ntags: [place]\n---\nSee [[Tomb/Index#Door|the tomb]].\n![[plan.png|300]]",
    "Vault/Village/Index.md": "[The inn](Inn.md), [below](../Tomb/Index.md#Door)\n![A view](../art/a%20b.png)",
    "Vault/Tomb/Index.md": "Dark. ![[gone.png]] [[Goblins]] [web](https://example.org/a.md)",
    "Vault/art/plan.png": picture("red"),
    "Vault/art/a b.png": picture("blue"),
    "Vault/art/song.mp3": b"ID3",
}


def send(cast, vault, gm=None):
    return bring_in(cast, gm or cast.gm, "notes/import/", {"vault.zip": zipped(vault)})


def texts(gm):
    return {f"{each.folder}/{each.name}".lstrip("/"): each.text for each in gm.campaign.pages.all()}


def leads_to(gm, page):
    found = (Directory(gm).find(link, page) for link in links_in(page.text))
    return [each and (each.folder, each.name) for each in found]


def test_a_vault_becomes_secret_pages_with_their_links_and_pictures(cast):
    report, campaign = send(cast, VAULT), cast.gm.campaign
    inn, index = campaign.pages.get(name="Inn"), campaign.pages.get(folder="Village", name="Index")
    plan, view = (campaign.page_pictures.get(page=each.key).picture for each in (inn, index))
    assert texts(cast.gm) == {
        "Tomb/Index": VAULT["Vault/Tomb/Index.md"],
        "Village/Index": f"[[Inn|The inn]], [[Tomb/Index#Door|below]]\n![A view](picture:{view})",
        "Village/Inn": "> [!gm]\n> ```yaml\n> tags: [place]\n> ```\n\n"
        f"See [[Tomb/Index#Door|the tomb]].\n![plan](picture:{plan})",
    }
    assert leads_to(cast.gm, index) == [("Village", "Inn"), ("Tomb", "Index")]
    assert cast.client(cast.gm).get(f"/table/{cast.gm.key}/notes/{inn.key}/pictures/{plan}/").status_code == 200
    assert "gone.png, art/song.mp3" in report
    assert (readable(cast.ana).count(), Campaign.objects.count()) == (0, 1)


@pytest.mark.parametrize(
    "data",
    [
        PROSE.encode("utf-8-sig"),
        PROSE.encode("utf-16"),
        PROSE.replace("\n", "\r\n").encode("cp1252"),
        unicodedata.normalize("NFD", PROSE + "\n\n").encode(),
    ],
)
def test_text_as_people_save_it_reads_as_clean_text(cast, data):
    bring_in(cast, cast.gm, "notes/import/", {unicodedata.normalize("NFD", "Poço.MD"): data})
    assert texts(cast.gm) == {"Poço": PROSE}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_note_of_symbols_is_not_misread(cast, encoding):
    bring_in(cast, cast.gm, "notes/import/", {"Prices.md": "½ a €".encode(encoding)})
    assert texts(cast.gm) == {"Prices": "½ a €"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_in_a_zip_that_does_not_say_its_encoding(cast, encoding):
    name = "Notas\\Vila\\Dragão.md".encode(encoding)
    blank = b"x" * len(name)
    bring_in(cast, cast.gm, "notes/import/", {"a.zip": zipped({blank.decode(): "Fogo"}).replace(blank, name)})
    assert texts(cast.gm) == {"Vila/Dragão": "Fogo"}


@pytest.mark.parametrize(
    ("written", "public"),
    [
        ("A door %%secret%% of oak.\nLocked.", "A door of oak.\nLocked."),
        ("Before\n%%\nsecret\n\nsecret\n%%\nAfter\n\nEnd", "Before\nAfter\n\nEnd"),
        ("Seen\n\n%% secret\n\nsecret to the end", "Seen"),
        ("<!-- secret -->\n\nSeen", "Seen"),
        ("---\nvillain: secret\n\nmore: secret\n---\nSeen", "Seen"),
        ("`%%` and\n```\n%%\n\n```\n%%secret%%", "`%%` and\n```\n%%\n\n```"),
    ],
)
def test_what_obsidian_hides_is_kept_for_the_gm(cast, written, public):
    send(cast, {"Note.md": written})
    text = texts(cast.gm)["Note"]
    assert (public_text(text), text.count("secret")) == (public, written.count("secret"))


def test_a_second_import_adds_nothing(cast):
    send(cast, VAULT)
    before = texts(cast.gm)
    cast.gm.campaign.pages.filter(name="Inn").update(sharing="everyone")
    assert "Already here: 3" in send(cast, VAULT)
    assert (texts(cast.gm), cast.gm.campaign.pages.count(), Picture.objects.count()) == (before, 3, 2)


def test_a_second_import_loses_no_words_and_shows_players_none(cast):
    send(cast, dict.fromkeys(["There.md", "Here.md", "Both.md", "Shared.md"], "First"))
    campaign = cast.gm.campaign
    for page in campaign.pages.filter(name__in=["Here", "Both"]):
        pages.save_typing(cast.gm, page.key, "First", "Typed")
    campaign.pages.filter(name="Shared").update(sharing="everyone")
    keys = set(campaign.pages.values_list("key", flat=True))
    for _ in range(2):
        send(cast, {"There.md": "Second", "Here.md": "First", "Both.md": "Second", "Shared.md": "Second"})
    assert sorted(campaign.pages.values_list("name", "text", "sharing")) == [
        ("Both", "Second", "gm"),
        ("Here", "Typed", "gm"),
        ("Shared", "First", "everyone"),
        ("Shared", "Second", "gm"),
        ("There", "Second", "gm"),
    ]
    assert keys < set(campaign.pages.values_list("key", flat=True))
    for name, earlier in (("There", "First"), ("Both", "Typed")):
        assert campaign.page_versions.filter(page=campaign.pages.get(name=name).key, text=earlier).count() == 1


def test_what_goes_out_comes_back_the_same(cast):
    send(cast, VAULT)
    for name, folder, text in (
        ("Who? A/B: c", "Act 1: dusk", "> [!gm] Hush\n\n> [!read] Aloud"),
        ("CON", "", "---\nrule: not front matter\n---"),
        ("Twin", "", "| [[Who? A/B: c]] | [[Who? A/B: c\\|he]] |\n|-|-|"),
        ("Twin", "", "[[CON]] and [[Inn]]"),
    ):
        pages.create(cast.gm.campaign, "GM", name, folder, text)
    before, data = texts(cast.gm), take_out(cast, cast.gm, "notes/export/")
    written = members(data)
    assert written["Salt road/Twin.md"].decode().startswith("| [[Who A B c\\|Who? A/B: c]] | [[Who A B c\\|he]] |")
    assert written["Salt road/Village/Inn.md"].startswith(b"---\ntags: [place]\n---\nSee")
    assert {"Salt road/Act 1 dusk/Who A B c.md", "Salt road/_CON.md", "Salt road/Twin (2).md"} < written.keys()
    assert "Already here: 7" in bring_in(cast, cast.gm, "notes/import/", {"notes.zip": data})
    assert (texts(cast.gm), Picture.objects.count()) == (before, 2)

    bring_in(cast, other := another_gm(), "notes/import/", {"notes.zip": data})

    def shape(gm):
        rows = gm.campaign.pages.all()
        return sorted((each.folder, each.name, each.text.partition("picture:")[0], leads_to(gm, each)) for each in rows)

    assert (shape(other), other.campaign.page_pictures.count()) == (shape(cast.gm), 2)


def test_a_link_goes_out_under_the_present_name(cast):
    send(cast, {"A.md": "[[B]]", "B.md": ""})
    cast.gm.campaign.pages.filter(name="B").update(name="C")
    assert members(take_out(cast, cast.gm, "notes/export/"))["Salt road/A.md"] == b"[[C]]\n"


def test_a_player_downloads_only_what_he_may_read(cast):
    text = "Ale. [[The cult|Friends]]\n\n%% ![[cult.png]] %%"
    send(cast, {"Inn.md": text, "The cult.md": "Hush", "cult.png": picture("red")})
    campaign = cast.gm.campaign
    campaign.pages.filter(name="Inn").update(sharing="everyone")

    def download(seat, name):
        return cast.client(seat).get(f"/table/{seat.key}/adventures/pages/{campaign.pages.get(name=name).key}/")

    assert (download(cast.ana, "Inn").text, download(cast.ana, "The cult").status_code) == ("Ale. Friends\n", 404)
    assert len(members(download(cast.gm, "Inn").content)) == 2


def test_an_import_changes_nothing_that_a_player_is_sent(cast):
    one = seen_after(cast, cast.ana, lambda: send(cast, VAULT))
    assert one == seen_after(cast, cast.ana, lambda: send(cast, {"Other.md": "Other"}))


def bomb():
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("Bomb.md", b"a" * 20_000_000)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"a.zip": zipped(VAULT)[:-40]}, "This is not a ZIP"),
        ({"a.docx": b"PK"}, "There are no notes there"),
        ({"a.zip": bomb()}, "Bomb.md: A page holds at most"),
        ({"a.zip": zipped(VAULT | {"Vault/Z.md": "a" * 50_001})}, "Z.md: A page holds at most"),
        ({"a.md": b"Fine", "b.md": picture("red")}, "b.md: This is not text"),
        ({"a" * 121 + ".md": b""}, "That name is too long"),
        ({}, "Choose a file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(cast, sent, cause):
    assert cause in bring_in(cast, cast.gm, "notes/import/", sent)
    assert (texts(cast.gm), Picture.objects.count(), Campaign.objects.count()) == ({}, 0, 1)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [(pages, "MOST_PAGES", "at most 2 pages"), (files, "MOST_FILES", "at most 2 files")],
)
def test_limits(cast, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 2)
    assert cause in send(cast, VAULT)


def test_a_full_account_takes_no_pictures(cast, settings):
    settings.STORAGE_MB = 0
    assert "There is no room" in send(cast, VAULT)
    assert (texts(cast.gm), Picture.objects.count()) == ({}, 0)


def test_words_typed_during_an_import_stop_it(cast, monkeypatch):
    send(cast, {"A.md": "First"})
    stage = importing._stage

    def type_meanwhile(*arguments):
        stage(*arguments)
        cast.gm.campaign.pages.update(text="Typed")

    monkeypatch.setattr(importing, "_stage", type_meanwhile)
    assert "changed during the import" in send(cast, {"A.md": "![[a.png]]", "a.png": picture("red")})
    assert (texts(cast.gm), Picture.objects.count()) == ({"A": "Typed"}, 0)


def test_an_import_says_how_far_it_has_got_and_shows_nothing_until_it_is_whole(cast, monkeypatch):
    reach, heard = Arrival.reach, []

    def ask(arrival, percent):
        reach(arrival, percent)
        heard.append(progress())
        assert not texts(cast.gm)

    def progress():
        return cast.client(cast.gm).get(f"/table/{cast.gm.key}/adventures/progress/").json()["percent"]

    monkeypatch.setattr(Arrival, "reach", ask)
    send(cast, VAULT)
    assert (heard == sorted(set(heard)), heard[-1] > 80, progress()) == (True, True, None)
