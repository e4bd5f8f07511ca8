"""A campaign with one of everything, every name holding markup, and one person of every sort."""

from contextlib import contextmanager
from io import BytesIO

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image

from combat.board.layout import Layout
from combat.board.setting import Options
from combat.commands.campaigns.edits import EditCampaign, EditCharacter, EditEntry
from combat.commands.campaigns.foundation import content_of, found_campaign
from combat.commands.execution import execute
from combat.commands.maps.shelf import CreateMap, ShowMap
from combat.commands.people.seats import RemoveSeat
from combat.models import Invitation, Seat
from combat.store import deletion
from combat.views.accounts import host, host_token
from tests.access import allowed as who
from tests.access import prepared
from tests.access.prepared import MARKUP
from tests.web.cast import Cast


class Stage:
    def __init__(self, game):
        content = content_of(game)
        self.cast = cast = Cast(game, content["demo"]["party"][:2])
        cast.gm.user.username = f"gm-{game}"  # frees the name for the next stage
        cast.gm.user.save()
        self.game, self.campaign = game, cast.gm.campaign
        self.seats = {
            who.GM: cast.gm,
            who.CO_GM: cast.seat(f"Caio{MARKUP}", Seat.Role.GM),
            who.OWNER: cast.ana,
            who.PLAYER: cast.bia,
            who.SPECTATOR: cast.seat(f"Eva{MARKUP}", Seat.Role.SPECTATOR),
            who.REMOVED: cast.seat(f"Rui{MARKUP}"),
        }
        self.rival = found_campaign(User.objects.create_user(f"rival-{game}"), MARKUP, game)
        self.cookies = {person: cast.client(seat).cookies for person, seat in self.seats.items()}
        self.cookies |= {who.RIVAL: cast.client(self.rival).cookies, who.ANONYMOUS: Client().cookies}
        (hosts := Client()).force_login(host())
        self.cookies[who.HOST] = hosts.cookies
        execute(cast.gm, RemoveSeat(self.seats[who.REMOVED].key))

        self.character, self.template = cast.ana.characters.get().key, content["demo"]["foes"][0]
        self.entry = next(iter(content["weapon"]))
        self._furnish()
        deletion.delete(deleted := found_campaign(cast.gm.user, MARKUP, game).campaign)
        self.deleted, self.host_link = deleted.pk, host_token(host())
        self.invitation, self.personal_link = self.campaign.invite_token, cast.ana.token
        self.gm_invitation = Invitation.objects.create(guest=MARKUP).token

    def _furnish(self):
        cast, campaign, picture = self.cast, self.campaign, BytesIO()
        Image.new("RGB", (160, 160)).save(picture, "JPEG")
        for key in ("shown", "secret"):
            campaign.pictures.create(key=key, media_type="image/jpeg", data=picture.getvalue())
            campaign.handouts.create(key=key, name=MARKUP, text=MARKUP, picture=key, shown_at=int(key == "shown"))
            made = CreateMap(key, MARKUP, Layout(10, 10), False, picture.getvalue(), "image/jpeg", 16)
            made.options = Options(players_draw=True)
            execute(cast.gm, made)
        campaign.pictures.create(key="chosen", media_type="image/jpeg", data=picture.getvalue())
        campaign.encounters.create(key="secret", name=MARKUP, notes=MARKUP)
        campaign.characters.filter(key=self.character).update(portrait="shown", notes=MARKUP)
        campaign.characters.filter(key=self.template).update(name=MARKUP)
        execute(cast.gm, EditCampaign({}, MARKUP))
        execute(cast.gm, EditCharacter(self.character, {}, MARKUP))
        execute(cast.gm, EditEntry("weapon", self.entry, {"name": MARKUP}))
        execute(cast.gm, ShowMap("shown"))
        self._prepare_an_adventure()
        cast.fight(self.template)
        self.fight, self.step = cast.table.fight.id, cast.step.id
        cast.send(cast.ana, "chat", text=MARKUP)
        campaign.characters.filter(key=self.template).update(portrait="secret")

    def _prepare_an_adventure(self):
        cast = self.cast
        prepared.write_pages(cast)
        prepared.hide_treasure(cast)
        prepared.hide_entries(cast, self.template)
        self.newcomer = prepared.ask_the_gm(cast, self.character)
        prepared.people_the_village(cast)
        self.trap = prepared.key_the_map(cast, self.template)
        self.version = self.campaign.page_versions.filter(page="shown").first().pk
        cast.send(cast.ana, "chat", text="/r 2d6")
        self.roll = cast.table.campaign.version

    def client(self, person, **options):
        client = Client(**options)
        client.cookies.load({name: each.value for name, each in self.cookies[person].items()})
        return client

    def seat_key(self, person):
        """Those with no seat here try the GM's address."""
        return self.seats.get(person, self.cast.gm).key


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def watching_writes():
    """Yields a list, filled afterwards with what was written to a campaign's tables."""
    writes = []
    with undone(), CaptureQueriesContext(connection) as queries:
        yield writes
    statements = [each["sql"] for each in queries]
    writes += [sql for sql in statements if sql.startswith(("INSERT", "UPDATE", "DELETE")) and "combat_" in sql]
