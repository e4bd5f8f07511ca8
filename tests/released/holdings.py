"""What a campaign holds beside its fight, in plain terms, which no change of format should alter."""

from django.utils import translation

from combat import shapes
from combat.board.setting import Setting
from combat.commands.rooms.posts import run_of
from combat.store import careers
from combat.store.containers import Chest
from combat.store.equipment import catalogue_of
from combat.wording import show


def _pins(battle_map):
    pins = shapes.load(Setting, battle_map.setting).pins.values()
    return sorted([pin.number, pin.kind, pin.x, pin.y, pin.trap.harm if pin.trap else ""] for pin in pins)


def _contents(container):
    contents = Chest.of(container).contents
    return {"stock": len(contents.stock), "quantities": [item.quantity for item in contents.items]}


def _secret_powers(campaign):
    entries = catalogue_of(campaign).entries.values()
    powers = {show(entry.name): entry.power for entry in entries if entry.secret and hasattr(entry, "power")}
    return {
        name: [power.when, power.whom, [[effect.does, effect.amount] for effect in power.effects]]
        for name, power in powers.items()
    }


def _career(row):
    career = careers.career_of(row)
    return {
        "experience": career.experience,
        "history": [milestone.kind for milestone in career.history],
        "requests": [request.kind for request in careers.requests_of(row)],
        "conditions": [each.name for each in shapes.load(row.campaign.game.condition, row.condition).lasting],
    }


def holdings(campaign):
    with translation.override("en"):
        return {
            "pages": {page.name: [page.folder, page.sharing, len(page.text)] for page in campaign.pages.all()},
            "versions": campaign.page_versions.count(),
            "grants": sorted([grant.kind, grant.seat.name] for grant in campaign.grants.all()),
            "handouts": {handout.name: handout.text for handout in campaign.handouts.all()},
            "pins": {battle_map.name: _pins(battle_map) for battle_map in campaign.maps.all()},
            "posts": {each.name: len(run_of(each).posts) for each in campaign.encounters.all()},
            "containers": {container.name: _contents(container) for container in campaign.containers.all()},
            "roll_tables": {table.name: table.text for table in campaign.roll_tables.all()},
            "villagers": {villager.name: bool(villager.page) for villager in campaign.villagers.all()},
            "evenings": [evening.name for evening in campaign.evenings.all()],
            "drafts": [[draft.name, draft.rolls] for draft in campaign.drafts.all()],
            "secret_powers": _secret_powers(campaign),
            "careers": {show(row.name): _career(row) for row in campaign.characters.filter(role="player")},
        }
