"""A new campaign, stocked from its game's starter set, and the demo."""

from collections import Counter

from django.contrib.auth.models import User
from django.db import transaction

from combat import shapes
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.execution import execute
from combat.commands.fights.rounds import Advance, Recruit, StartFight
from combat.models import Campaign, Character, DismissedChecklist, Equipment, Fight, Seat
from combat.rules.games import GAMES
from combat.rules.inventory import Item
from combat.rules.starter_set import content_of as content_of
from combat.rules.words import Text, say
from combat.store import equipment
from combat.store.table import Table
from combat.wording import show

UNNAMED_HOST = "GM"


def table_name(owner: User) -> str:
    """What the log and the players call him."""
    if owner.first_name:
        return owner.first_name
    return show(say("GM")) if owner.get_username() == UNNAMED_HOST else owner.get_username()


@transaction.atomic
def found_campaign(owner: User, name: Text, game_key: str) -> Seat:
    game, content = GAMES[game_key], content_of(game_key)
    world = shapes.dump(shapes.load(game.world, content.get("world", {})))
    campaign = Campaign.objects.create(owner=owner, name=name, game_key=game_key, world=world)
    Fight.objects.create(campaign=campaign, state=None)
    Equipment.objects.bulk_create(
        Equipment(
            campaign=campaign,
            **equipment.as_columns(kind, shapes.load(shape.shape, {"key": key, "source": "house", **data})),
        )
        for kind, shape in game.kinds.items()
        for key, data in content.get(kind, {}).items()
    )
    catalogue = equipment.catalogue_of(campaign)
    for role in (Character.Role.READY, Character.Role.TEMPLATE):
        for key, data in content[role].items():
            sheet = shapes.load(game.sheet, data)
            condition = shapes.dump(game.fresh_condition(sheet, catalogue))
            pack = [shapes.dump(Item(text=show(each))) for each in data.get("pack", ())]  # in the founder's language
            campaign.characters.create(
                key=key,
                role=role,
                name=data["name"],
                source="house",
                sheet=shapes.dump(sheet),
                condition=condition,
                pack=pack,
            )
    wants_checklist = not DismissedChecklist.objects.filter(user=owner).exists()
    return campaign.seats.create(user=owner, name=table_name(owner), role=Seat.Role.GM, shows_checklist=wants_checklist)


@transaction.atomic
def demo_seat(owner: User, game_key: str) -> Seat:
    """The demo is resumed for as long as its fight lasts. After that a new one is made, and the old one is kept."""
    demos = owner.seats.filter(campaign__is_demo=True, campaign__game_key=game_key)
    if (last := demos.last()) and last.campaign.fight.state:
        return last
    demo = content_of(game_key)["demo"]
    seat = found_campaign(owner, demo["name"], game_key)
    Campaign.objects.filter(pk=seat.campaign_id).update(is_demo=True)
    Seat.objects.filter(pk=seat.pk).update(shows_checklist=False)  # the demo has a bar of its own
    recruits = [Recruit(who, count) for who, count in Counter(demo["foes"]).items()]
    for command in (*map(TakeCharacter, demo["party"]), StartFight(), *recruits):
        execute(seat, command)
    seat.campaign.characters.filter(role=Character.Role.PLAYER).update(is_offered=True)
    execute(seat, Advance(Table.load(seat.campaign_id).scene.ongoing.step.id))
    return seat
