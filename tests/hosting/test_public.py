"""Behind a real nginx with TLS, set up as docs/hosting.md says."""

import re
import ssl
from contextlib import contextmanager

import pytest
import trustme
from playwright.sync_api import sync_playwright
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from astellas_site.public import origin_of
from tests.browser.chromium import launch
from tests.browser.person import PHONE, Person
from tests.hosting.services import Nginx
from tests.hosting.visitor import Visitor
from tests.server import ROOT, Server, manage

authority = trustme.CA()
trusting = ssl.create_default_context()
authority.configure_trust(trusting)


@contextmanager
def behind_nginx(data, name, without="$^"):
    nginx = Nginx()
    authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(data / "site.pem")
    with Server(data, "--demo", "--public-url", f"https://{name}:{nginx.port}/") as server:
        site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{nginx.port}").replace(":8000", f":{server.port}")
        nginx.site = re.sub(without, "", re.sub(r"/etc/ssl/table\.\w+", str(data / "site.pem"), site))
        with nginx:
            yield server, f"https://{name}:{nginx.port}"


def test_a_player_joins_and_sees_the_gm_act_in_real_browsers(tmp_path):
    with behind_nginx(tmp_path, "mesa.test") as (server, public), sync_playwright() as playwright:
        browser = launch(playwright, ["--host-resolver-rules=MAP mesa.test 127.0.0.1", "--no-proxy-server"])
        gm = Person(browser, ignore_https_errors=True).open(server.link).is_connected()
        table = gm.page.url
        invitation = gm.open(f"{table}people/")("input[value*='/join/']").input_value()
        assert invitation.startswith(f"{public}/join/")

        ana, referrers = Person(browser, PHONE, "pt-BR", ignore_https_errors=True), set()
        ana.page.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
        ana.open(invitation)("input[name=name]").fill("Ana")
        ana.press("Entrar na mesa")
        ana.page.wait_for_url("**/characters/")
        ana.open(ana.page.url.removesuffix("characters/")).is_connected()
        gm.open(table).is_connected()(".status[data-round='1']").wait_for()
        gm("#demo-round").click()
        ana(".status[data-round='2']").wait_for()

        assert referrers <= {"", f"{public}/"}
        assert {each["secure"] for each in gm.context.cookies() + ana.context.cookies()} == {True}
        assert gm.problems + ana.problems == []
        assert server.errors.read_text() == ""


@pytest.mark.parametrize("without", ["$^", r"proxy_set_header (Host|X-Forwarded).*"], ids=["as written", "bare"])
def test_forms_sockets_and_limits_work_whatever_the_proxy_passes_on(tmp_path, without):
    with (
        behind_nginx(tmp_path, "localhost", without) as (server, public),
        Visitor(public, server.link, verify=trusting) as gm,
    ):
        assert "max-age=86400" in gm.arrival.headers["strict-transport-security"]
        assert "Caio" in gm.submit(f"{gm.table}people/", do="add", name="Caio", role="player").text
        assert gm.link(f"{gm.table}people/", "seat").startswith(f"{public}/seat/")
        assert gm.submit("/sign-in/", username="x" * 600_000).status_code == 413
        assert gm.get("/health/").json()["status"] == "ok"

        address = f"wss{public.removeprefix('https')}{gm.table}live/"
        cookie = {"cookie": f"astellas_session={gm.cookies['astellas_session']}"}
        with connect(address, ssl=trusting, origin=public, additional_headers=cookie, proxy=None) as socket:
            assert "Torsten" in socket.recv(30)
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, ssl=trusting, origin="https://elsewhere.test", additional_headers=cookie, proxy=None)

        plain = gm.get(f"{server.address}/sign-in/", headers={"x-forwarded-proto": "http"}, follow_redirects=False)
        assert plain.headers["location"] == f"{public}/sign-in/"
        gm.get(f"{server.address}/sign-in/", headers={"x-forwarded-for": "192.0.2.1, 192.0.2.7"})
        assert "192.0.2.7 GET /sign-in/ 200" in server.log


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Mesa.Example.org:443/ ", "https://mesa.example.org"),
        ("mesa.example.org", "https://mesa.example.org"),
        ("http://192.0.2.1:8000", "http://192.0.2.1:8000"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443"),
        ("https://bárbaros.example", "https://xn--brbaros-hwa.example"),
    ],
)
def test_an_address_is_taken_as_people_type_it(typed, origin):
    assert origin_of(typed) == origin


@pytest.mark.parametrize("typed", ["", "ftp://a.test", "https://a.test/mesa", "https://a.test:x", "https://*", "a b"])
def test_anything_but_a_sites_root_is_refused(typed):
    with pytest.raises(ValueError):
        origin_of(typed)


def test_the_deployment_check_is_clean(tmp_path):
    result = manage(tmp_path, "check", "--deploy", env={"ASTELLAS_PUBLIC_URL": "https://mesa.test"})
    assert (result.stdout, result.stderr) == ("System check identified no issues (0 silenced).\n", "")
