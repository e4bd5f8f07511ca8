"""Play over the internet, through a stand-in tunnel and a real TLS proxy on loopback."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.audit import Audit
from tests.browser.chromium import launch
from tests.browser.person import PHONE, Person
from tests.browser.test_phone import keeps
from tests.server import Server
from tests.tunnels.edge import CHROMIUM_OPTIONS, Edge, is_running, soon

CAN_SHARE = "navigator.share = async (shared) => { window.shared = shared }"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, CHROMIUM_OPTIONS)


@pytest.fixture
def edge():
    with Edge() as edge:
        yield edge


@pytest.fixture
def person(browser):
    people = []

    def arrive(*args, **options):
        people.append(Person(browser, *args, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [problem for each in people for problem in each.problems] == []


@pytest.fixture
def demo(edge, tmp_path):
    with Server(tmp_path, "--demo", env=edge.install("cloudflared", "tailscale").env) as server:
        yield server
        assert server.errors.read_text() == ""


def is_at(gm, phase):
    expect(gm("#internet")).to_have_attribute("data-phase", phase, timeout=30_000)


def public_invitation(gm):
    is_at(gm, "on")
    return gm("#invitation .shared-link input").input_value()


def goes_online(gm):
    gm.menu("People and invitations")
    gm.press("Play over the internet")
    return public_invitation(gm)


def back_to_the_table(gm):
    gm(".brand").click()
    gm.is_connected()


def play_a_round(gm, phones, number):
    for phone in phones:
        phone(f".status[data-round='{number}']").wait_for()
        phone.tab("fight")
        phone.answers("Defend")
    gm.press("Defend", "#orders")
    for each in (gm, *phones):
        each(f".status[data-round='{number + 1}']").wait_for()


def test_from_an_empty_folder_to_a_round_and_back_in_at_a_new_address(edge, person, tmp_path):
    with Server(tmp_path, bare=True, env=edge.env) as server:
        gm = person()
        gm.context.add_init_script(CAN_SHARE)
        gm.open(server.link).found("The salt road")
        gm.menu("People and invitations")
        gm.sees(
            "passes through Cloudflare, which can read it. The address changes each time, and there is no guarantee"
        )
        gm.look("internet-off")
        gm.press("Play over the internet")
        gm.sees("This needs the free program cloudflared")
        assert "cloudflared" in gm("#install-command").input_value()
        gm.press("Copy the command")
        gm.sees("Copied", "#installing")
        gm.look("internet-missing")

        edge.install("cloudflared").turns("cut off")
        gm.press("Try again")
        is_at(gm, "starting")
        expect(gm("#invitation .shared-link")).to_have_count(0)
        gm("[name=name]").fill("Half a na")
        edge.turns("well")
        invitation = public_invitation(gm)
        assert invitation.startswith("https://brave-")
        expect(gm("#invitation .qr")).to_be_visible()
        expect(gm("[name=name]")).to_have_value("Half a na")
        gm.press("Share", "#invitation")
        assert gm.page.evaluate("shared") == {"url": invitation}
        gm.look("internet-on")

        phones = {
            "Ana": person(PHONE).join(invitation, "Ana", "Nico"),
            "Bia": person(PHONE).join(invitation, "Bia", "Vick"),
        }
        back_to_the_table(gm)
        gm.press("Start a fight")
        gm.recruit("Bandit")
        gm.press("Begin")
        play_a_round(gm, phones.values(), 1)
        assert {cookie["secure"] for cookie in phones["Ana"].context.cookies()} == {True}
        assert {cookie["secure"] for cookie in gm.context.cookies()} == {False}

        program, tables = edge.program, {name: phone.page.url for name, phone in phones.items()}
        server.kill()
        soon(lambda: not is_running(program))
        expect(phones["Ana"]("#offline")).to_be_visible()
        server.start()
        gm.page.reload()
        second = goes_online(gm.is_connected())
        old_address, new_address = (each.partition("/join/")[0] for each in (invitation, second))
        assert new_address != old_address
        back_to_the_table(gm)
        for name, phone in phones.items():
            phone.open(second).press(name, "#returning")
            knock = gm("#knocks .knock").filter(has_text=name)
            expect(knock.locator(".knock-code")).to_have_text(phone("#knock-code").inner_text())
            gm.press("Let in", "#knocks")
            assert phone.is_connected().page.url == tables[name].replace(old_address, new_address)
        play_a_round(gm, phones.values(), 2)
        assert server.errors.read_text() == ""


def test_the_host_hears_of_a_new_address_at_the_table_and_open_pages_follow_it(demo, edge, person):
    gm = person().open(demo.link).is_connected()
    at_table = gm.context.new_page()
    at_table.goto(gm.page.url)
    first = goes_online(gm)
    at_table.evaluate("dispatchEvent(new Event('focus'))")  # as on coming back to its window
    notice = at_table.locator("#internet-notice")
    expect(notice).to_be_hidden()

    edge.turns("offline")
    edge.program.kill()
    expect(notice).to_contain_text("connection to the internet stopped")
    gm.sees("no such host", "#internet")
    gm.look("internet-stopped")
    gm.press("Try again")  # first, or the server's own next try could take the button away
    is_at(gm, "failing")
    edge.turns("well")
    second = public_invitation(gm)
    assert second != first
    expect(notice).to_contain_text("Send your players the new invitation")

    edge.program.kill()
    expect(gm("#invitation .shared-link input")).not_to_have_value(second)
    expect(gm("#internet .moved")).to_be_visible(timeout=30_000)
    third = public_invitation(gm)
    address = third.partition("/join/")[0]
    assert third != second
    assert gm(".person .shared-link input").first.input_value().startswith(f"{address}/seat/")
    person(PHONE).open(third).sees("You are invited")
    expect(notice).to_be_hidden()
    expect(gm("#internet .moved")).to_have_count(0)

    gm.press("Take the table off the internet")
    is_at(gm, "off")
    assert gm("#invitation .shared-link input").input_value().startswith(demo.address)


def test_the_gm_invites_a_latecomer_without_leaving_the_table(demo, edge, person):
    gm = person().open(demo.link).is_connected()
    table, tab = gm.page.url, gm("[data-tab-for=log]").bounding_box()
    gm.menu("Invite players")
    gm.press("Play over the internet", "#leaf")
    person(PHONE).open(public_invitation(gm)).sees("You are invited")
    gm.look("internet-leaf")
    assert gm.page.url == table
    assert gm("[data-tab-for=log]").bounding_box() == pytest.approx(tab, abs=1)  # though the drawer has widened

    edge.program.kill()
    gm.sees("Send your players the new invitation", "#internet-notice")


def test_the_gm_installs_and_allows_tailscale_without_leaving_the_table(edge, person, tmp_path):
    with Server(tmp_path, "--demo", env=edge.install("cloudflared").env) as server:
        gm, audit = person().open(server.link).is_connected(), Audit("internet")
        table = gm.page.url
        gm.menu("Invite players")
        gm.press("Use a permanent address instead", "#leaf")
        gm.look("leaf-off")
        gm.press("Connect through Tailscale", "#leaf")
        gm.sees("This needs the free program tailscale", "#leaf")
        gm.look("leaf-missing")
        edge.install("tailscale").turns("unapproved")
        gm.press("Try again", "#leaf")
        is_at(gm, "unapproved")
        gm.sees("Allow it on Tailscale's site", "#leaf")
        edge.turns("well")
        assert public_invitation(gm).startswith("https://laptop.tunnel.test:")
        gm.look("leaf-on")
        audit(gm, "leaf")
        gm.press("Take the table off the internet", "#leaf")
        is_at(gm, "off")
        assert (gm.page.url, audit.violations, server.errors.read_text()) == (table, {}, "")


def test_a_player_who_stays_cut_off_is_told_to_ask_for_the_new_invitation(demo, edge, person):
    gm, ana = person().open(demo.link).is_connected(), person(PHONE)
    ana.page.clock.install()
    ana.join(goes_online(gm), "Ana", "Nico")
    edge.program.kill()
    expect(ana("#offline")).to_be_visible()
    expect(ana("#long-silence")).to_be_hidden()
    ana.page.clock.fast_forward("01:00")
    expect(ana("#long-silence")).to_be_visible()
    ana.look("internet-long-silence")


def test_the_way_to_a_permanent_address_in_portuguese(demo, edge, person):
    gm, audit = person(PHONE, "pt-BR").open(demo.link).is_connected(), Audit("internet")
    gm.menu("Pessoas e convites")
    gm.press("Prefiro um endereço fixo")
    gm.look("internet-phone-off")
    edge.turns("unapproved")
    gm.press("Conectar via Tailscale")
    is_at(gm, "unapproved")
    expect(gm("#internet a.primary")).to_have_attribute("href", "https://login.tailscale.com/f/funnel?node=stand-in")
    gm.look("internet-phone-approval")
    edge.turns("well")
    assert public_invitation(gm).startswith("https://laptop.tunnel.test:")
    gm.look("internet-phone-on")
    audit(gm, "on")
    assert audit.violations == {}


def test_the_kept_sheet_shows_behind_a_tunnels_own_error_pages(demo, edge, person):
    gm = person().open(demo.link).is_connected()
    ana = person(PHONE).join(goes_online(gm), "Ana", "Nico")
    keeps(ana, "Nico")
    table = ana.page.url
    ana.open(f"{table}nowhere/").sees("Nothing here")  # our own 404 is not a tunnel's
    program = edge.program
    demo.kill()
    soon(lambda: not is_running(program))
    for status in (403, 404, 530):
        edge.answers_when_stopped(status)
        assert ana.page.evaluate("fetch('/health/').then((answer) => answer.status)") == status
        ana.open(table).sees("This is your sheet as you last saw it")
        ana.open(f"{table}armoury/").sees("Nico")


def test_a_file_past_the_tunnels_limit_is_refused_before_it_travels(demo, edge, person, tmp_path):
    local = person().open(demo.link).is_connected()
    table = local.page.url
    address = goes_online(local).partition("/join/")[0]
    large, small = tmp_path / "large.zip", tmp_path / "small.zip"
    small.write_bytes(b"not a campaign")
    with large.open("wb") as file:
        file.truncate(101_000_000)

    afar = person().open(demo.link.replace(demo.address, address)).is_connected()
    posts = []
    afar.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    for page in ("maps/new/", "handouts/new/"):  # their own limits are lower, and hold on the host's computer too
        afar.open(table.replace(demo.address, address) + page)("input[type=file]").set_input_files(large)
        afar.sees("The file is too large: the limit is")
        expect(afar("main")).not_to_contain_text("100 MB can be sent")
        expect(afar("input[type=file]:invalid")).to_have_count(0)
    afar.open(f"{address}/campaigns/import/")("input[type=file]").set_input_files(large)
    afar.sees(f"up to 100 MB can be sent. Send this one from the computer that runs Astellas, at {demo.address}.")
    afar("main form:has(input[type=file]) button.primary").click()
    afar.look("internet-too-large")
    assert posts == []
    afar("input[type=file]").set_input_files(small)
    expect(afar("main")).not_to_contain_text("100 MB can be sent")
    with afar.page.expect_request(lambda request: request.method == "POST"):
        afar("main form:has(input[type=file]) button.primary").click()

    local.open(f"{demo.address}/campaigns/import/")("input[type=file]").set_input_files(large)
    expect(local("main .error:visible")).to_have_count(0)
