from combat.models.battle_map import BattleMap
from combat.models.campaign import Campaign
from combat.models.campaign_import import CampaignImport
from combat.models.character import Character
from combat.models.container import Container
from combat.models.dismissed_checklist import DismissedChecklist
from combat.models.draft import Draft
from combat.models.encounter import Encounter
from combat.models.equipment import Equipment
from combat.models.evening import Evening
from combat.models.fight import Fight
from combat.models.grant import Grant
from combat.models.handout import Handout
from combat.models.invitation import Invitation
from combat.models.journal import JournalEntry
from combat.models.knock import Knock
from combat.models.page import Page, PagePicture, PageVersion
from combat.models.picture import Picture
from combat.models.push_subscription import PushSubscription
from combat.models.roll_table import RollTable
from combat.models.seat import Seat
from combat.models.simulation import Simulation
from combat.models.villager import Villager

__all__ = [
    "BattleMap",
    "Campaign",
    "CampaignImport",
    "Character",
    "Container",
    "DismissedChecklist",
    "Draft",
    "Encounter",
    "Equipment",
    "Evening",
    "Fight",
    "Grant",
    "Handout",
    "Invitation",
    "JournalEntry",
    "Knock",
    "Page",
    "PagePicture",
    "PageVersion",
    "Picture",
    "PushSubscription",
    "RollTable",
    "Seat",
    "Simulation",
    "Villager",
]
