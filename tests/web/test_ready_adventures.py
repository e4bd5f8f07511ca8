"""A ready adventure, chosen for a new campaign or added to one that exists."""

import pytest
from django.urls import reverse

from combat.models import Campaign
from combat.rules.games import GAMES
from combat.rules.refusals import Refusal
from combat.rules.starter_set import content_of
from combat.rules.words import in_language, say
from combat.screens.note_shelf import contents_of
from combat.transfer.adventures import importing
from combat.transfer.adventures.ready.shelf import ready_for
from combat.transfer.adventures.ready.source import source_of
from tests.web.cast import Cast

pytestmark = pytest.mark.django_db


@pytest.fixture(params=GAMES)
def cast(request):
    return Cast(request.param, characters=list(content_of(request.param)["ready"])[:2])


@pytest.fixture
def adventure(cast):
    return ready_for(cast.gm.campaign.game_key)[0]


def create(client, adventure, /, **changes):
    return client.post("/", {"name": "", "game": adventure.game_key, "adventure": adventure.key} | changes)


def add(cast, key, pages="0"):
    address = reverse("add_ready_adventure", args=[cast.gm.key])
    return cast.client(cast.gm).post(address, {"adventure": key, "pages": pages})


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_a_new_campaign_takes_its_name_and_opens_at_its_first_page(cast, adventure, language):
    answer = create(cast.client(cast.gm, language), adventure)
    campaign = Campaign.objects.latest("pk")
    assert campaign.name == in_language(adventure.name, language)
    first = campaign.pages.get(name=next(iter(source_of(adventure, language).pages.values())).name)
    assert answer["Location"] == reverse("table", args=[campaign.seats.get().key]) + f"#page-{first.key}"
    assert set(campaign.pages.values_list("sharing", flat=True)) == {"gm"}


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_its_pages_are_listed_in_the_order_of_the_story_and_then_those_to_look_up(cast, adventure, language):
    create(cast.client(cast.gm, language), adventure)
    campaign = Campaign.objects.latest("pk")
    story = [page.name for page in source_of(adventure, language).pages.values() if page.name[0].isdigit()]
    _, listed = contents_of(campaign.seats.get(), campaign.pages.first().folder)
    assert len(story) > len(listed) / 2 and listed[0].key == campaign.pages.first().key
    assert [page.name for page in listed[: len(story)]] == story


def test_a_typed_name_is_kept_and_a_second_press_makes_no_second_campaign(cast, adventure):
    client = cast.client(cast.gm)
    answers = [create(client, adventure, name="Fridays", form_id="1") for _ in range(2)]
    assert answers[0]["Location"] == answers[1]["Location"]
    assert [each.name for each in Campaign.objects.exclude(pk=cast.gm.campaign_id)] == ["Fridays"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"adventure": ""}, "This field is required"), ({"adventure": "../other"}, "no such ready adventure")],
)
def test_a_bad_form_says_why_and_makes_nothing(cast, adventure, changes, cause):
    assert cause in create(cast.client(cast.gm), adventure, **changes).text
    assert Campaign.objects.count() == 1


def test_an_import_that_fails_leaves_no_campaign(cast, adventure, monkeypatch):
    def fail(*arguments):
        raise Refusal(say("The import was interrupted. Try again."))

    monkeypatch.setattr(importing.ImportAdventure, "apply", fail)
    answer = create(cast.client(cast.gm), adventure, name="Fridays")
    assert "The campaign was not made. The import was interrupted." in answer.text
    assert 'value="Fridays"' in answer.text
    assert Campaign.objects.count() == 1


def test_a_link_chooses_the_game_and_its_adventure(cast, adventure):
    client = cast.client(cast.gm)
    chosen = f'data-name="{in_language(adventure.name, "en")}" checked'.replace("'", "&#39;")
    assert chosen in client.get("/", {"game": adventure.game_key, "adventure": "ready"}).text
    assert chosen not in client.get("/", {"game": "chess"}).text


def test_the_empty_list_of_pages_offers_it_to_the_gm_until_it_is_added(cast, adventure):
    def is_offered(seat, route="pages"):
        return "adventures/ready/" in cast.client(seat).get(reverse(route, args=[seat.key])).text

    assert is_offered(cast.gm) and not is_offered(cast.seat("Caio"))
    answer = add(cast, adventure.key)
    assert answer["Astellas-Opens"] == f"notes/{cast.gm.campaign.pages.first().key}/"
    assert not is_offered(cast.gm) and is_offered(cast.gm, "adventure_files")


def test_a_repeated_press_adds_one_copy_and_a_later_one_adds_another(cast, adventure):
    pages = cast.gm.campaign.pages
    first, repeated = add(cast, adventure.key), add(cast, adventure.key)
    count = pages.count()
    assert count == len(source_of(adventure, "en").pages)
    assert first["Astellas-Opens"] == repeated["Astellas-Opens"]
    later = add(cast, adventure.key, str(count))
    assert later["Astellas-Opens"] == f"notes/{pages.all()[count].key}/"


def test_an_unknown_adventure_is_refused(cast):
    assert add(cast, "other").text == "This game has no such ready adventure."
