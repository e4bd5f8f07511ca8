import re

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.urls import URLResolver, get_resolver, reverse

from astellas_site import asgi
from combat.commands.execution import execute
from combat.commands.village.backdrops import SetBackdrop
from combat.live.rooms import SEAT_CHANGED
from tests.access.allowed import EVERYONE, GM, GMS, HOLDERS, OWNER, RIVAL, ROUTES, SEATED, VARIANTS
from tests.access.prepared import HUSH, MARKUP, WISH
from tests.access.stage import undone, watching_writes

pytestmark = pytest.mark.django_db


def patterns(resolver, outer=()):
    """Each route's name, with the names of its arguments."""
    for each in resolver.url_patterns:
        arguments = (*outer, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from patterns(each, arguments)
        else:
            yield each.name, arguments


# With no secret in its address, this one is closed unless the host opens it.
CLOSED = {("sign_up", ())}
# A leaf's form that is posted empty is answered with what it lacks.
ANSWERS = {"get": (200, 302), "post": (200, 204, 302, 422)}
PATTERNS = list(patterns(get_resolver()))
CASES = [
    pytest.param(name, arguments, *table[name], id=f"{name}({','.join(arguments)}){variant}")
    for variant, table in VARIANTS.items()
    for name, arguments in PATTERNS
    if name in table
]


def address(stage, name, arguments, given, seat_key):
    usual = {"seat_key": seat_key, "key": stage.character, "kind": "weapon", "game": stage.game, "stamp": "any"}
    usual |= {"number": 1, "before": 9, "across": 0, "down": 0, "fight": stage.fight}
    values = usual | {key: value.format(**vars(stage)) for key, value in given.items()}
    return reverse(name, kwargs={key: values[key] for key in arguments})


def ask(client, method, path):
    """With whatever it wrote to a campaign, which is then undone."""
    with watching_writes() as writes:
        body = {"data": "[]", "content_type": "application/json"} if path.endswith("/odds/") else {}
        response = getattr(client, method)(path, **body if method == "post" else {})
    return response, writes


def is_refusal(response):
    return response.status_code in (403, 404) or response.get("location", "").startswith("/sign-in/")


def test_every_route_is_listed():
    assert {name for name, _ in PATTERNS} == ROUTES.keys(), "say who may use it, in tests/access/allowed.py"
    assert [str(each.pattern) for each in asgi.socket_routes] == ["table/<slug:seat_key>/live/"]


@pytest.mark.parametrize(("name", "arguments", "allowed", "method", "given"), CASES)
def test_who_may_use_each_route(stages, name, arguments, allowed, method, given):
    stage = stages["astellas"]
    allowed = set() if (name, arguments) in CLOSED else allowed
    attempts = [(person, stage.seat_key(person), person in allowed) for person in sorted(EVERYONE)]
    if "seat_key" in arguments and "token" not in arguments:  # knowing a seat's address gives nothing
        attempts += [(person, stage.seat_key(GM), False) for person in SEATED - {GM}]
        attempts += [(person, stage.seat_key(OWNER), False) for person in EVERYONE - {OWNER}]
    for person, seat_key, may in attempts:
        path = address(stage, name, arguments, given, seat_key)
        for each in [method] if may else ["get", "post"]:
            response, writes = ask(stage.client(person), each, path)
            if may:
                assert response.status_code in ANSWERS[method] and not is_refusal(response), person
            else:
                assert is_refusal(response) or (each != method and response.status_code == 405), (person, each)
                assert writes == [], person
            assert "default-src 'self';" in response["content-security-policy"]
            assert "html" not in response.get("content-type", "") or MARKUP[2:] not in response.text, person
            assert person in GMS or response.streaming or HUSH.encode() not in response.content, person
            assert person in HOLDERS or response.streaming or WISH.encode() not in response.content, person


@pytest.mark.parametrize("name", ["pages", "link_names", "search_log", "armoury"])
def test_only_a_gm_finds_a_secret_by_searching(stages, name):
    stage, finders = stages["astellas"], set()
    for person in SEATED:
        path = reverse(name, args=[stage.seat_key(person)])
        found = stage.client(person).get(path, {"q": HUSH[:-1]}).text  # the words that were typed come back
        assert "<script>" not in found or name == "link_names"
        if HUSH in re.sub("</?mark>", "", found):
            finders.add(person)
    assert finders == GMS


def test_only_a_gm_makes_a_character_while_sheets_are_locked(stages):
    stage = stages["astellas"]
    stage.cast.send(stage.cast.gm, "set_sheet_control", control="locked")
    paths = {person: reverse("make_character", args=[stage.seat_key(person), "name"]) for person in SEATED}
    for method in ("get", "post"):
        answers = {person: ask(stage.client(person), method, path)[0] for person, path in paths.items()}
        assert {person for person, response in answers.items() if not is_refusal(response)} == GMS


def test_everyone_seated_may_fetch_the_backdrop_once_no_map_hides_it(stages):
    def fetchers(key):
        paths = {person: reverse("backdrop_picture", args=[stage.seat_key(person), key]) for person in EVERYONE}
        return {person for person, path in paths.items() if stage.client(person).get(path).status_code == 200}

    stage = stages["astellas"]
    execute(stage.cast.gm, SetBackdrop("shown"))
    assert fetchers("shown") == GMS
    stage.cast.send(stage.cast.gm, "show_map", map="")
    assert (fetchers("shown"), fetchers("secret")) == (SEATED, GMS)


@pytest.mark.parametrize(("name", "arguments", "allowed", "method", "given"), CASES)
def test_no_route_takes_a_forged_form_or_a_wrong_secret(stages, name, arguments, allowed, method, given):
    stage = stages["astellas"]
    client = stage.client(GM, enforce_csrf_checks=True)
    response, _ = ask(client, "post", address(stage, name, arguments, given, stage.seat_key(GM)))
    assert (response.status_code, "Cookies must be allowed" in response.text) == (403, True)
    if "token" in arguments:
        wrong = {"token": given["token"] + "x"}
        assert is_refusal(ask(client, "get", address(stage, name, arguments, wrong, stage.seat_key(GM)))[0])


def test_another_campaigns_gm_cannot_reach_things_from_his_own_seat(stages):
    stage, statuses = stages["astellas"], {}
    for name, arguments in PATTERNS:
        _, method, given = ROUTES[name]
        # Other keys name starter content, which he has too.
        if "key" in arguments and given.get("key", "shown") in ("shown", "secret", "placed"):
            path = address(stage, name, arguments, given, stage.rival.key)
            response, _ = ask(stage.client(RIVAL), method, path)
            statuses[name] = response.status_code
            if name == "map_look":  # it answers in words
                statuses[name] = 404 if "That map is no longer on the table." in response.text else response.text
    assert {name: status for name, status in statuses.items() if status != 404} == {}


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
@pytest.mark.parametrize("person", sorted(EVERYONE))
def test_who_may_open_the_socket(stages, game, person):
    async def first_message(seat_key):
        cookie = "; ".join(f"{name}={each.value}" for name, each in stage.cookies[person].items())
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie.encode())]
        socket = WebsocketCommunicator(asgi.application, f"/table/{seat_key}/live/", headers)
        await socket.connect(30)
        message = await socket.receive_output(30)
        await socket.disconnect(timeout=30)
        return message

    stage = stages[game]
    with undone():
        own = async_to_sync(first_message)(stage.seat_key(person))
        borrowed = async_to_sync(first_message)(stage.seat_key(OWNER if person == GM else GM))
    assert borrowed["code"] == SEAT_CHANGED
    if person in SEATED:
        assert ("&lt;script&gt;" in own["text"], "<script>" in own["text"]) == (True, False)
        assert person in GMS or HUSH not in own["text"]
        assert (WISH in own["text"]) == (person in HOLDERS)
    else:
        assert own["code"] == SEAT_CHANGED
