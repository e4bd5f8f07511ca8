"""Bruxos & Bárbaros, as the table sees it."""

from pathlib import Path

from combat.rules.bruxos import (
    amending,
    belongings,
    calls,
    chase,
    countdown,
    declaring,
    muster,
    pasting,
    recovery,
    rulings,
    surprise,
)
from combat.rules.bruxos.abilities import Ability, WeaponEffect
from combat.rules.bruxos.camp_healing import HealInCamp
from combat.rules.bruxos.changing import ChangeAction, ChangeMove
from combat.rules.bruxos.creation.archetype import Archetype
from combat.rules.bruxos.gear import Armour, Shield, Weapon
from combat.rules.bruxos.hazards import HAZARDS
from combat.rules.bruxos.landing import land
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.morale import RollMorale
from combat.rules.bruxos.odds import odds_of
from combat.rules.bruxos.round import advance
from combat.rules.bruxos.runners import in_the_chase
from combat.rules.bruxos.scenario import BruxosScript
from combat.rules.bruxos.sheet import Condition, Sheet, follow_sheet, fresh_condition
from combat.rules.bruxos.spellbook import POWERS
from combat.rules.bruxos.state import Fight, World
from combat.rules.bruxos.tables import ModifierTable, OutcomeTable, PairingTable
from combat.rules.bruxos.tactics import TACTICS
from combat.rules.bruxos.terms import GLOSSARY, TERMS
from combat.rules.bruxos.view.cards import card, cards
from combat.rules.bruxos.view.face_to_face import melees, offers_to
from combat.rules.bruxos.view.menu import declaration_panel
from combat.rules.bruxos.view.panels import panels
from combat.rules.bruxos.view.sheets import sheet_panel
from combat.rules.bruxos.view.signs import STATUS_ICONS
from combat.rules.bruxos.view.tapping import FOOTING
from combat.rules.bruxos.words.for_templates import DESCRIBERS
from combat.rules.bruxos.words.log import WORDINGS
from combat.rules.calling import DropCall, SetVerdict
from combat.rules.choosing import Choose
from combat.rules.commands import Commands
from combat.rules.game import Game, Kind, Kinds
from combat.rules.sealing import Withdraw
from combat.rules.words import say

BRUXOS = Game[Sheet, Condition, Fight, World](
    key="bruxos",
    name="Bruxos & Bárbaros",
    tagline=say("Sword and sorcery: a d20, sealed orders and a countdown."),
    terms=TERMS,
    score_icons=GLOSSARY.score_icons,
    status_icons=STATUS_ICONS,
    content=Path(__file__).parent / "content",
    sheet=Sheet,
    condition=Condition,
    fight=Fight,
    world=World,
    kinds=Kinds(
        weapon=Kind(Weapon, say("Weapon"), say("Weapons")),
        armour=Kind(Armour, say("Armour"), say("Armours")),
        shield=Kind(Shield, say("Shield"), say("Shields")),
        terms=Kind(Terms, say("Terms"), say("Manoeuvres and spells")),
        power=Kind(Ability, say("Power"), say("Powers")),
        weapon_effect=Kind(WeaponEffect, say("Weapon effect"), say("Weapon effects")),
        outcomes=Kind(OutcomeTable, say("Table"), say("Criticals, fumbles and sequelae"), pasting.OUTCOMES),
        modifiers=Kind(ModifierTable, say("Table"), say("Modifiers"), pasting.MODIFIERS),
        pairings=Kind(PairingTable, say("Table"), say("Two weapons"), pasting.PAIRINGS),
        archetype=Kind(Archetype, say("Archetype"), say("Archetypes")),
    ),
    commands=Commands(
        surprise_side=surprise.SurpriseSide,
        roll_surprise=surprise.RollSurprise,
        declare=declaring.Declare,
        withdraw=Withdraw,
        repeat=declaring.Repeat,
        give_order=declaring.GiveOrder,
        repeat_orders=declaring.RepeatOrders,
        choose=Choose,
        change_action=ChangeAction,
        change_move=ChangeMove,
        let_run=countdown.LetRun,
        describe_blow=countdown.DescribeBlow,
        pick_outcome=countdown.PickOutcome,
        place_burst=countdown.PlaceBurst,
        attach_terms=amending.AttachTerms,
        set_modifier=amending.SetModifier,
        amend_action=amending.AmendAction,
        set_area=amending.SetArea,
        roll_morale=RollMorale,
        roll_test=calls.RollTest,
        roll_save=calls.RollSave,
        ask_for_roll=calls.AskForRoll,
        answer_call=calls.AnswerCall,
        drop_call=DropCall,
        roll_pursuit=chase.RollPursuit,
        suggest_hurdle=chase.SuggestHurdle,
        set_hurdle=chase.SetHurdle,
        drop_hurdle=chase.DropHurdle,
        run_leg=chase.RunLeg,
        end_chase=chase.EndChase,
        give_aid=recovery.GiveAid,
        heal_in_camp=HealInCamp,
        pass_time=recovery.PassTime,
        rest=recovery.Rest,
        spend_luck=belongings.SpendLuck,
        set_score=belongings.SetScore,
        set_ammunition=belongings.SetAmmunition,
        tend_weapon=belongings.TendWeapon,
        rule_score=rulings.RuleScore,
        deal_damage=rulings.DealDamage,
        set_status=rulings.SetStatus,
        set_rescue=rulings.SetRescue,
        set_sequela=rulings.SetSequela,
        set_fighter=rulings.SetFighter,
        set_side=rulings.SetSide,
        set_melee=rulings.SetMelee,
        set_initiative_die=rulings.SetInitiativeDie,
        set_move_cost=rulings.SetMoveCost,
        add_mark=rulings.AddMark,
        clear_marks=rulings.ClearMarks,
        set_verdict=SetVerdict,
    ),
    script=BruxosScript,
    fresh_condition=fresh_condition,
    after_edit=muster.after_edit,
    follow_sheet=follow_sheet,
    after_handover=belongings.hand_over,
    can_fight=lambda character: character.condition.status != "dead",
    open_fight=muster.open_fight,
    join=muster.join,
    leave=muster.leave,
    advance=advance,
    end_fight=muster.end_fight,
    has_rolled_blows=lambda scene: bool(scene.ongoing.blows),
    land_blows=land,
    footing=FOOTING,
    melees=melees,
    offers_to=offers_to,
    target_of=lambda declaration: declaration.target,
    odds=odds_of,
    tactics=TACTICS,
    is_decided=muster.is_decided,
    expects=World.expects,
    busy_elsewhere=in_the_chase,
    card=card,
    cards=cards,
    declaration_panel=declaration_panel,
    sheet_panel=sheet_panel,
    panels=panels,
    stages_by_counts=True,
    hazards=HAZARDS,
    powers=POWERS,
    wordings=WORDINGS,
    describers=DESCRIBERS,
)
