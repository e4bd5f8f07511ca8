import copy
from datetime import UTC, datetime
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied

from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.campaigns.foundation import demo_seat
from combat.commands.maps.shelf import CreateMap
from combat.models import Campaign, JournalEntry, Seat, document
from combat.models.document import DocumentField
from combat.rules.games import GAMES
from combat.transfer.archive import opening, unpacking
from combat.transfer.archive.parts import FORMAT, LEFT_BEHIND, PARTS, document_shapes
from combat.transfer.archive.rows import shape_of
from combat.transfer.archive.unpacking import unpack
from combat.views import storage
from tests.web.adventure import write_notes
from tests.web.archives import arrive, export, members, picture, send, tampered, zipped

HOW = "Add it to PARTS in combat/transfer/archive/parts.py."


def test_the_export_knows_every_model():
    known = {part.model.__name__ for part in PARTS.values()} | set(LEFT_BEHIND)
    assert {model.__name__ for model in apps.get_app_config("combat").get_models()} == known, HOW


@pytest.mark.parametrize("part", PARTS.values(), ids=PARTS)
def test_the_export_knows_every_field(part):
    meta = part.model._meta
    names = [each.name for each in (*meta.fields, *meta.many_to_many) if each.name not in ("id", "campaign")]
    assert sorted(names) == sorted([*part.kept.split(), *part.renewed.split()]), HOW
    for field in part.fields:
        if isinstance(field, DocumentField):
            assert all(field.kind in document_shapes(game) for game in GAMES.values()), field
        elif field.related_model is not Seat and field.get_internal_type() != "BinaryField":
            assert shape_of(field)


@pytest.fixture
def paused(cast):
    """Something in every table, and a round in which only Ana has declared."""
    campaign = cast.table.campaign
    face, view = (campaign.pictures.create(media_type="image/jpeg", data=picture(c)).key for c in ("red", "blue"))
    campaign.characters.filter(key=cast.key("Nico")).update(portrait=face, notes="Deve 3 moedas\n“à Vick”")
    layout = Layout(8, 8, walls=((0, 0, 1, 2),))
    execution.execute(cast.gm, CreateMap("ford", "Vau", layout, True, picture("green"), "image/jpeg", 48))
    groups = [{"template": "wolf", "count": 2, "side": "foes", "is_waiting": True, "temperament": "coward"}]
    groups[0]["alias"] = "Cão"
    campaign.encounters.create(name="Lobos", groups=groups, notes="À noite", map="ford")
    campaign.handouts.create(name="Carta", text="Venham!", picture=view, shown_at=2)
    cast.send(cast.gm, "set_score", who=cast.key("Nico"), score="vigor", value=5)
    write_notes(cast)
    cast.fight()
    cast.send(cast.gm, "show_map", map="ford")
    cast.send(cast.gm, "switch_fog", map="ford", on=False)
    cast.send(cast.gm, "put_tokens", map="ford", who=cast.key("Nico"), to="4,4")
    cast.send(cast.gm, "put_tokens", map="ford", who=cast.key("Torsten"), to="5,4")
    while cast.step.kind != "declare":
        cast.send(cast.gm, "advance")
    cast.declare(cast.ana, "Nico", "attack", "Torsten")
    campaign.journal.update(at=datetime(2031, 5, 6, 7, 8, 9, 123456, tzinfo=UTC))
    return cast


def stored(campaign_id):
    """Every column of every row, read apart from the export, with a seat's name for its id."""
    seats = dict(Seat.objects.values_list("pk", "name"))
    found = {}
    for name, part in PARTS.items():
        rows = part.model.objects.filter(**{"pk" if name == "campaign" else "campaign": campaign_id}).order_by("pk")
        found[name] = list(rows.values(*part.kept.split()))
        for row in found[name]:
            row |= {link: seats.get(row[link]) for link in ("seat", "sender", "recipient") if link in row}
            row |= {"user": bool(row.get("user")), "data": bytes(row.get("data", b""))}
    return found


def test_a_campaign_arrives_the_same_with_new_links(paused):
    data = export(paused)
    seat = arrive(data)
    before = stored(paused.gm.campaign_id)
    assert all(before.values()) and stored(seat.campaign_id) == before
    assert seat.campaign.owner.username == "elsewhere" == seat.user.username
    old = paused.table.campaign
    links = [old.invite_token, *(each for pair in old.seats.values_list("key", "token") for each in pair)]
    assert not [link for link in links if link.encode() in b"".join(members(data).values())]


def test_a_paused_round_plays_on_the_same_and_can_be_undone(paused):
    there = copy.copy(paused)
    there.gm = arrive(export(paused))
    there.ana, there.bia = (there.gm.campaign.seats.get(name=name) for name in ("Ana", "Bia"))
    for cast in (paused, there):
        cast.will_roll([6] * 9, [1] * 30)
        cast.declare(cast.bia, "Vick", "defend")
        cast.declare(cast.gm, "Torsten", "attack", "Nico")
    assert there.table.campaign.fight.state == paused.table.campaign.fight.state
    assert there.table.campaign.journal.filter(opens_round=True).exists()
    there.send(there.gm, "undo", entry=there.table.campaign.journal.get(command="set_score").number)
    assert there.condition("Nico").vigor == 8


@pytest.mark.parametrize("game", GAMES)
def test_each_games_demo_travels_after_rounds_of_play(cast, game):
    cast.gm = demo_seat(cast.gm.user, game)
    for _ in range(12):
        if not cast.table.game.is_decided(cast.table.scene):
            cast.send(cast.gm, "advance")
    assert stored(arrive(export(cast)).campaign_id) == stored(cast.gm.campaign_id)


def test_whispers_between_others_stay_out_and_an_export_in_a_fight_is_on_the_record(paused):
    first, second = JournalEntry.objects.order_by("number")[:2]
    for entry, recipient in ((first, paused.bia), (second, paused.gm)):
        private = {"for_gm": False, "for_players": False, "sender": paused.ana, "recipient": recipient}
        JournalEntry.objects.filter(pk=entry.pk).update(**private)
    seat = arrive(export(paused))
    whisper = seat.campaign.journal.order_by("number").first()
    assert (whisper.number, whisper.sender.name, whisper.recipient) == (second.number, "Ana", seat)
    assert "The GM exported the campaign" in paused.screen(paused.bia)


def test_players_cannot_export_and_strangers_cannot_import(cast):
    assert cast.client(cast.ana).post(f"/table/{cast.ana.key}/files/campaign/").status_code == 403
    assert cast.client(cast.ana).post("/campaigns/import/").url.startswith("/sign-in/")


def setting(index, **values):
    return lambda rows: rows[index].update(values)


DAMAGE = [
    ("astellas.json", setting(0, format=FORMAT + 1), "from a newer Astellas"),
    ("astellas.json", setting(0, documents=99), "from a newer Astellas"),
    ("astellas.json", setting(0, game="chess"), "“game” must be one of"),
    ("astellas.json", lambda rows: rows[0]["rows"].pop("journal"), "“journal” is missing"),
    ("campaign.jsonl", setting(0, game_key="bruxos"), "“game_key” must be one of"),
    ("campaign.jsonl", setting(0, name={"fr": "Sel"}), "“name” is not valid"),
    ("campaign.jsonl", setting(0, version=1), "“number” must be at most 1"),
    ("campaign.jsonl", setting(0, invite_token="mine"), "“invite_token” is not a known key"),
    ("seats.jsonl", setting(1, user=True), "Exactly one seat"),
    ("seats.jsonl", setting(1, role="king"), "“role” must be one of"),
    ("pictures.jsonl", setting(0, media_type="text/html"), "“media_type” is not valid"),
    ("equipment.jsonl", setting(0, kind="spell"), "“kind” must be one of"),
    ("equipment.jsonl", lambda rows: rows[0]["figures"].update(weight=-1), "“entry.weight” must be at least 0"),
    ("equipment.jsonl", lambda rows: rows[1].update(key=rows[0]["key"]), "Two rows have the same key"),
    ("characters.jsonl", setting(0, seat=9), "“seat” must be at most 3"),
    ("characters.jsonl", setting(0, portrait="../x"), "“portrait” is not valid"),
    ("characters.jsonl", lambda rows: rows[0].pop("sheet"), "characters.jsonl:1. “sheet” is missing"),
    ("maps.jsonl", lambda rows: rows[0]["layout"].update(columns=0), "maps.jsonl:1"),
    ("maps.jsonl", setting(0, pixels_per_cell=7), "“picture” is not valid"),
    ("fight.jsonl", setting(0, shown_map="nowhere"), "does not fit together"),
    ("fight.jsonl", lambda rows: rows[0]["state"].update(id="x"), "does not fit together"),
    ("journal.jsonl", lambda rows: rows.pop(), "It should have"),
    ("journal.jsonl", lambda rows: rows[0]["events"][0].update(kind="joined"), "journal.jsonl:1"),
    ("journal.jsonl", lambda rows: rows[3]["events"][0].update(kind="joined", facts={}), "journal.jsonl:4"),
    ("journal.jsonl", lambda rows: rows[-1].update(number=rows[0]["number"]), "Two rows have the same key"),
    ("journal.jsonl", setting(-1, before={"sheet:nobody": {}}), "“sheet:nobody” is missing"),
]


def test_a_newer_or_damaged_file_is_refused_whole(paused, monkeypatch):
    monkeypatch.setattr(unpacking, "BATCH", 8)  # so that some of the journal is written before its fault is found
    data = export(paused)
    flipped = bytearray(data)
    flipped[data.index(picture("red")) + 700] ^= 1
    without_picture = {name: each for name, each in members(data).items() if name != "pictures/2.data"}
    files = [(tampered(data, member, change), cause) for member, change, cause in DAMAGE]
    files += [(each, "damaged or incomplete") for each in (bytes(flipped), b"name,weight")]
    files += [(data[:-30], f"its download stopped after {len(data) - 30} bytes")]
    files += [(zipped(without_picture), "pictures/2.data. It is missing")]
    models = list(apps.get_app_config("combat").get_models())
    counts = [model._base_manager.count() for model in models]
    for file, cause in files:
        response = send(file)
        assert response.status_code == 422 and cause in response.text, (cause, response.text.partition("<main")[2])
        assert [model._base_manager.count() for model in models] == counts


def test_an_export_is_not_gzipped_piece_by_piece_and_one_that_was_cut_so_is_recognised(cast):
    cast.gm.campaign.pictures.create(media_type="image/jpeg", data=picture("red") + bytes(400_000))
    response = cast.client(cast.gm).post(f"/table/{cast.gm.key}/files/campaign/", headers={"accept-encoding": "gzip"})
    assert "Content-Encoding" not in response.headers and int(response.headers["Content-Length"]) > 400_000
    assert "an earlier version of Astellas cut it at 262,144 bytes. Export" in send(export(cast)[:262_144]).text


def test_an_export_that_an_import_would_refuse_says_so(cast, monkeypatch):
    monkeypatch.setitem(opening.MOST_ROWS, "seats", 2)
    response = cast.client(cast.gm).post(f"/table/{cast.gm.key}/files/campaign/")
    assert "would refuse it. There are 3 rows" in unquote(response.headers["Astellas-Warning"])


def test_importing_keeps_to_the_quota_of_campaigns(cast, monkeypatch):
    monkeypatch.setattr(storage, "MOST_CAMPAIGNS", 1)
    data = export(cast)
    owner = arrive(data).user
    assert "One account may have 1 campaigns." in send(data).text
    with pytest.raises(PermissionDenied):
        unpack(BytesIO(data), owner)
    assert owner.campaigns.count() == 1


def test_pictures_count_against_the_quota_at_their_unpacked_size(cast, settings):
    cast.gm.campaign.pictures.create(media_type="image/jpeg", data=picture("red") + bytes(2_000_000))
    with ZipFile(squeezed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in members(export(cast)).items():
            archive.writestr(name, data)
    settings.STORAGE_MB = 1
    assert "There is no room for that" in send(squeezed.getvalue()).text


def test_a_file_that_unpacks_past_the_limit_is_refused(cast, monkeypatch):
    monkeypatch.setattr(opening, "MOST_UNPACKED_BYTES", 1000)
    assert "Unpacked, the file is too large" in send(export(cast)).text


def test_a_file_unpacked_and_packed_again_still_imports(cast):
    files = {
        f"Salt road/{name}": b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
        for name, data in members(export(cast)).items()
    }
    assert stored(arrive(zipped(files)).campaign_id) == stored(cast.gm.campaign_id)


def test_an_older_file_is_brought_up_to_date(cast, monkeypatch):
    data = tampered(export(cast), "campaign.jsonl", lambda rows: rows[0].pop("real_dice"))

    def lower_morale(kind, data):
        return {**data, "morale": 1} if kind == "condition" else data

    monkeypatch.setattr(document, "UPGRADES", [*document.UPGRADES, lower_morale])
    campaign = Campaign.objects.get(pk=arrive(data).campaign_id)
    assert {row.condition["morale"] for row in campaign.characters.all()} == {1}
    assert campaign.real_dice is False
