"""The real server, with a stand-in tunnel beside its local address."""

import html
import io
import os
import pty
import re
import signal
import socket
import subprocess
import sys
import termios

import httpx
import pytest
from PIL import Image
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests import prebuilt
from tests.hosting.visitor import Visitor
from tests.server import ROOT, Server, environment, manage
from tests.tunnels.edge import VISITOR, ToEdge, is_running, soon, trusting

pytestmark = pytest.mark.slow
HOST_LINK = re.compile(r"(http://[^/]+)/host/\S+")


@pytest.fixture
def server(edge, tmp_path):
    with Server(tmp_path, "--demo", env=edge.install("cloudflared", "tailscale").env) as server:
        yield server
        assert server.errors.read_text() == ""


@pytest.fixture
def host(server):
    with Visitor(server.address, server.link) as host:
        yield host


def phase(host):
    return re.search(r'data-phase="(\w+)"', host.get(f"{host.table}people/").text)[1]


def goes_online(host, service="cloudflare"):
    """Returns the public address."""
    host.submit(f"{host.table}internet/", service=service)
    soon(lambda: phase(host) == "on")
    return host.link(f"{host.table}people/", "join").partition("/join/")[0]


def from_afar(address, link=""):
    return Visitor(address, link, transport=ToEdge())


def joins(host, address, name="Ana"):
    invitation = host.link(f"{host.table}people/", "join")
    player = from_afar(address, invitation)
    player.arrival = player.submit(invitation, name=name)
    return player


def first_push(edge, visitor, origin):
    public = str(visitor.base_url).rstrip("/")
    cookie = {"cookie": f"astellas_session={visitor.cookies['astellas_session']}"}
    address = f"wss{public.removeprefix('https')}{visitor.table}live/"
    line = socket.create_connection(("127.0.0.1", edge.port))
    with connect(address, sock=line, ssl=trusting, origin=origin, additional_headers=cookie, proxy=None) as opened:
        return opened.recv(30)


def reads_until(server, words):
    printed = ""
    for line in server.process.stdout:
        printed += line
        if words in line:
            return printed
    raise AssertionError(printed)


def test_both_addresses_work_side_by_side_and_the_public_one_ends_with_the_switch(server, host, edge):
    assert (phase(host), edge.runs) == ("off", [])
    public = goes_online(host)
    ana = joins(host, public)
    assert ana.link(f"{ana.table}link/", "seat").startswith(f"{public}/seat/")
    for page in (ana.arrival, ana.get(f"{ana.table}link/")):
        assert "works only for this session" in page.text
    assert "Torsten" in first_push(edge, ana, public)
    for origin in (server.address, "https://elsewhere.tunnel.test"):
        with pytest.raises(InvalidStatus, match="403"):
            first_push(edge, ana, origin)
    forged = {"origin": server.address, "x-csrftoken": ana.cookies["astellas_csrf"]}
    assert ana.post("/language/", data={"language": "en"}, headers=forged).status_code == 403

    ana.submit("/language/", language="en")
    with Visitor(server.address, server.link) as local:
        assert "Caio" in local.submit(f"{local.table}people/", do="add", name="Caio", role="player").text
        assert {cookie.secure for cookie in local.cookies.jar} == {False}
    assert {cookie.secure for cookie in ana.cookies.jar} == {True}
    as_edge = {"host": public.removeprefix("https://"), "x-forwarded-proto": "http"}
    assert host.get("/?a=1", headers=as_edge, follow_redirects=False).headers["location"] == f"{public}/?a=1"

    program = edge.program
    host.submit(f"{host.table}internet/", service="off")
    soon(lambda: not is_running(program))
    assert (phase(host), ana.get("/").status_code) == ("off", 530)
    assert host.link(f"{host.table}people/", "join").startswith(server.address)
    assert host.get("/", headers=as_edge).status_code == 400
    assert goes_online(host) != public


def test_a_table_left_open_hears_of_a_restart_and_then_of_the_new_address(server, host):
    was = f"?was={goes_online(host)}"
    notice = f"{host.table}internet/notice/{was}"
    host.submit(f"{host.table}internet/", service="off")
    assert "has restarted" not in host.get(notice).text

    server.kill()
    server.start()
    assert "has restarted" in host.get(notice).text
    assert "has restarted" not in host.get(host.table).text
    assert host.submit(f"{host.table}internet/{was}", service="cloudflare").status_code == 200
    soon(lambda: "Send your players the new invitation" in host.get(notice).text)
    joins(host, host.link(f"{host.table}people/", "join").partition("/join/")[0])
    assert "new invitation" not in host.get(notice).text


def test_a_table_opened_after_a_restart_hears_of_it_if_players_came_lately(server, host):
    joins(host, goes_online(host))
    server.kill()
    server.start()
    assert "has restarted" in host.get(host.table).text

    visit = server.data / "tunnel-visited"
    os.utime(visit, (0, 0))
    assert "has restarted" not in host.get(host.table).text
    visit.touch()
    assert "has restarted" not in host.submit(f"{host.table}internet/?was=", service="off").text
    assert "has restarted" not in host.get(host.table).text


def test_only_the_host_has_the_switch_and_loopback_gives_nobody_anything(server, host, edge):
    host.submit(f"{host.table}people/", do="add", name="Bia", role="gm")
    link = re.findall(r'value="(http://[^"]+/seat/[^"]+)"', host.get(f"{host.table}people/").text)[-1]
    with Visitor(server.address, link) as co_gm, Visitor(server.address) as stranger:
        page = co_gm.get(f"{co_gm.table}people/")
        assert (page.status_code, "data-phase" in page.text) == (200, False)
        for someone, table in ((co_gm, co_gm.table), (co_gm, host.table), (stranger, host.table)):
            assert someone.submit(f"{table}internet/", service="cloudflare").status_code == 403
            assert someone.get(f"{table}internet/notice/").status_code == 403
        assert host.submit(f"{host.table}internet/", service="/bin/sh").status_code == 400
        assert edge.runs == []

        public = goes_online(host)
        assert co_gm.link(f"{co_gm.table}people/", "join").startswith(public)
    ana = joins(host, public)
    assert ana.submit(f"{ana.table}internet/", service="off").status_code == 403
    posing = {"host": f"127.0.0.1:{server.port}", "x-forwarded-for": "127.0.0.1"}
    assert ana.get(f"{host.table}people/", headers=posing).status_code == 403
    soon(lambda: f"{VISITOR} GET /table/<seat_key>/people/ 403" in server.log)
    assert phase(host) == "on"


def test_an_upload_arrives_though_the_tunnel_passes_it_on_in_chunks(server, host):
    public = goes_online(host)
    gm = from_afar(public, server.link.replace(server.address, public))
    picture = io.BytesIO()
    Image.effect_noise((1000, 1000), 90).save(picture, "PNG")
    fields = {"csrfmiddlewaretoken": gm.cookies["astellas_csrf"], "name": "A letter", "text": "Come at once"}
    whole = httpx.Request("POST", public, data=fields, files={"picture": ("letter.png", picture.getvalue())})
    headers = {"content-type": whole.headers["content-type"], "origin": public}
    answer = gm.post(f"{gm.table}handouts/new/", content=iter([whole.read()]), headers=headers)
    assert answer.status_code == 200
    assert "A letter" in host.get(f"{host.table}handouts/").text


@pytest.fixture
def in_the_foreground():
    """A shell's background job ignores Ctrl+C, and would pass that on to the server."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_the_program_ends_with_the_server(in_the_foreground, server, host, edge, end):
    goes_online(host)
    family = [edge.program, *edge.program.parents()[:2]]  # with its wrapper and its keeper
    server.process.send_signal(end)
    server.process.wait(30)
    soon(lambda: not any(map(is_running, family)))


def test_a_paused_terminal_does_not_hold_the_tunnel_up(edge, tmp_path):
    """Ctrl+S does here what a click in its window does on Windows."""
    env = environment(tmp_path) | edge.install("cloudflared").env
    prebuilt.fill(tmp_path, with_database=not env["DATABASE_URL"])
    ours, its = pty.openpty()
    command = [sys.executable, "manage.py", "play", "--demo", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(command, cwd=ROOT, env=env, stdout=its) as process,
        os.fdopen(ours, encoding="utf-8") as window,
    ):
        try:
            link, address = next(filter(None, map(HOST_LINK.search, window))).group(0, 1)
            with Visitor(address, link) as host:
                termios.tcflow(its, termios.TCOOFF)
                public = goes_online(host)
            termios.tcflow(its, termios.TCOON)
            assert public in next(line for line in window if "/join/" in line)
        finally:
            process.kill()
            os.close(its)


def test_the_permanent_address_is_remembered_but_stays_off_until_asked_for(server, host, edge):
    public = goes_online(host, "tailscale")
    ana, program = joins(host, public), edge.program
    assert "works only for this session" not in ana.arrival.text
    server.kill()
    soon(lambda: not is_running(program))
    server.start()
    page = host.get(f"{host.table}people/").text
    assert (phase(host), re.search(r'name="service" value="(\w+)"', page)[1]) == ("off", "tailscale")
    assert len(edge.runs) == 1
    server.kill()
    server.options += ("--internet",)
    server.start()
    assert f"{public}/join/" in reads_until(server, "/join/")
    assert "Torsten" in first_push(edge, ana, public)  # with the cookie that she had


def test_the_option_prints_the_gms_link_and_then_each_public_invitation(edge, tmp_path):
    edge.install("cloudflared").turns("cut off")
    with Server(tmp_path, "--demo", "--internet", env=edge.env) as server:
        assert server.link.startswith(f"{server.address}/host/")
        invitation = reads_until(server, "/join/").split()[-1]
        reads_until(server, "Wait for the connection before anyone opens it.")
        edge.turns("well")
        reads_until(server, "The table is on the internet.")
        assert "Take a seat" in from_afar(invitation.partition("/join/")[0], invitation).arrival.text
        edge.program.kill()
        printed = reads_until(server, "/join/")
        assert "Starting it again" in printed
        assert invitation != printed.split()[-1]
        assert ("/seat/<token>/" in server.log, "SECRET" in server.log + printed) == (True, False)
        assert server.errors.read_text() == ""


def test_without_the_program_the_option_gives_its_install_command_and_the_table_opens(edge, tmp_path):
    with Server(tmp_path, "--demo", "--internet", env=edge.env) as server, Visitor(server.address, server.link) as host:
        printed = reads_until(server, "Try again")
        command = html.unescape(
            re.search(r'id="install-command" value="(.*?)"', host.get(f"{host.table}people/").text)[1]
        )
        assert "cloudflared, which is not installed" in printed
        assert f"\n  {command}\n" in printed


def test_a_server_with_a_public_url_has_no_tunnel(edge, tmp_path):
    env = edge.install("cloudflared").env
    result = manage(tmp_path, "play", "--internet", "--public-url", "https://mesa.test", env=env)
    assert result.stderr == "CommandError: This server already has a public address.\n"
    with Server(tmp_path, "--demo", "--public-url", "http://mesa.test", env=env) as server:
        host = Visitor(server.address, server.link.replace("http://mesa.test", server.address))
        assert "data-phase" not in host.get(f"{host.table}people/").text
        assert (host.submit(f"{host.table}internet/", service="cloudflare").status_code, edge.runs) == (403, [])


def test_a_working_tunnel_is_not_closed_for_a_program_that_is_missing(edge, tmp_path):
    server = Server(tmp_path, "--demo", env=edge.install("cloudflared").env)
    with server, Visitor(server.address, server.link) as host:
        address = goes_online(host)
        assert "This needs the free program tailscale" in host.get(f"{host.table}people/").text
        assert goes_online(host, "tailscale") == address
