"""What a campaign's file holds. A test fails while any model, field or kind of document is missing from here."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Field, Model

from combat.board.layout import Layout
from combat.board.setting import Setting
from combat.commands.dice.real_dice import AwaitedRoll
from combat.models import (
    BattleMap,
    Campaign,
    Character,
    Container,
    Draft,
    Encounter,
    Equipment,
    Evening,
    Fight,
    Grant,
    Handout,
    JournalEntry,
    Page,
    PagePicture,
    PageVersion,
    Picture,
    RollTable,
    Seat,
    Villager,
)
from combat.rules.advancement import HouseRules
from combat.rules.careers import Career, Request
from combat.rules.creation import Rolls
from combat.rules.encounters import Group, Plan, Run
from combat.rules.game import Game
from combat.rules.inventory import Item
from combat.rules.play import Event
from combat.rules.treasure import Contents

# Raise it when a field is renamed or changes its meaning. A new field with a default needs no new format.
# Format 2 added before-images in pieces and events for chosen seats, so a file in format 1 is read as it is.
FORMAT = 2
MANIFEST = "astellas.json"
# A server's accounts, those at its door, its jobs, and the phones that it calls.
LEFT_BEHIND = ("Invitation", "Knock", "Simulation", "CampaignImport", "PushSubscription", "DismissedChecklist")


@dataclass(frozen=True)
class Part:
    model: type[Model]
    kept: str  # the fields that travel
    renewed: str = ""  # those that an import makes anew, as it does every `id` and `campaign`
    keys: str = "key"  # those that go into addresses, where any other character would break a page

    @property
    def fields(self) -> "list[Field[Any, Any]]":
        return [each for each in self.model._meta.fields if each.name in self.kept.split()]


# In the order of import: a part comes after those that it points to.
PARTS = {
    "campaign": Part(
        Campaign,
        "name game_key created version world awaited_rolls read_aloud advancement sheet_control "
        "is_held cover_lifted npc_numbers real_dice shows_odds plays_npcs approves_newcomers",
        renewed="owner invite_token is_demo equipment_stamp deleted_at calls_phones",
    ),
    "seats": Part(
        Seat,
        "name role user is_removed is_screen chooses_by_default is_away real_dice",
        renewed="key token shows_checklist",
    ),
    "pictures": Part(Picture, "key media_type data"),
    "equipment": Part(Equipment, "key kind name source retired figures"),
    "characters": Part(
        Character,
        "key role seat source name is_retired sheet condition pack is_lootable is_offered portrait notes "
        "career requests has_requests",
        keys="key portrait",
    ),
    "maps": Part(
        BattleMap,
        "key name is_retired picture pixels_per_cell layout setting",
        renewed="layout_stamp",
        keys="key picture",
    ),
    "encounters": Part(Encounter, "key name is_retired groups notes map run tells_name", keys="key map"),
    "handouts": Part(Handout, "key name is_retired text picture shown_at is_on_table is_markdown", keys="key picture"),
    "pages": Part(Page, "key name folder is_retired sharing text links"),
    "page_versions": Part(PageVersion, "page author began_at text", keys="page"),
    "page_pictures": Part(PagePicture, "page picture", keys="page picture"),
    "grants": Part(Grant, "kind thing seat", keys="thing"),
    "drafts": Part(Draft, "seat step name face archetype sheet rolls times_rolled", keys=""),
    "containers": Part(Container, "key name is_retired contents"),
    "roll_tables": Part(RollTable, "key name is_retired text"),
    "villagers": Part(Villager, "key name is_retired portrait page is_met", keys="key portrait page"),
    "evenings": Part(
        Evening, "key name opened_at first_entry last_entry recap is_on_table shown_text", keys="key recap"
    ),
    "fight": Part(Fight, "state plan shown_map drafted_map backdrop", keys="shown_map drafted_map backdrop"),
    "journal": Part(
        JournalEntry,
        "number at actor command command_id fight events before sender recipient "
        "for_gm for_players is_staged opens_round is_undoable is_undone",
        renewed="for_seats",
        keys="fight",
    ),
}


def document_shapes(game: Game) -> dict[str, Any]:
    """What each kind of document must load as."""
    return {
        "world": game.world,
        "fight": game.fight | None,
        "sheet": game.sheet,
        "condition": game.condition,
        "awaited_rolls": list[AwaitedRoll],
        "advancement": HouseRules,
        "career": Career,
        "requests": list[Request],
        "pack": list[Item],
        "groups": list[Group],
        "plan": Plan,
        "run": Run,
        "contents": Contents,
        "links": dict[str, str],
        "rolls": Rolls,
        "events": list[Event],
        "layout": Layout,
        "setting": Setting,
        "figures": dict[str, Any],  # checked with its row, which says what kind of entry it is
        "image": dict[str, Any],  # checked part by part
    }
