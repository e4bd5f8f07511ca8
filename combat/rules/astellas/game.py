"""Astellas, as the table sees it."""

from pathlib import Path

from combat.rules.astellas import calls, declaring, muster, recovery, rulings
from combat.rules.astellas.creation.archetype import Archetype
from combat.rules.astellas.gear import Armour, Proficiency, Shield, Skill, Weapon
from combat.rules.astellas.hazards import HAZARDS
from combat.rules.astellas.odds.commands import odds_of
from combat.rules.astellas.on_map import FOOTING
from combat.rules.astellas.round import advance
from combat.rules.astellas.scenario import AstellasScript
from combat.rules.astellas.sheet import Condition, Sheet, fresh_condition
from combat.rules.astellas.state import Fight, World
from combat.rules.astellas.tactics import TACTICS
from combat.rules.astellas.techniques import VOCABULARY, Effect, Technique
from combat.rules.astellas.terms import GLOSSARY, TERMS
from combat.rules.astellas.view.cards import card, cards
from combat.rules.astellas.view.hands import hands
from combat.rules.astellas.view.menu import declaration_panel
from combat.rules.astellas.view.panels import panels
from combat.rules.astellas.view.sheets import sheet_panel
from combat.rules.astellas.view.signs import STATUS_ICONS
from combat.rules.astellas.view.tapping import melees, offers_to
from combat.rules.astellas.words.for_templates import DESCRIBERS
from combat.rules.astellas.words.log import WORDINGS
from combat.rules.calling import DropCall, SetVerdict
from combat.rules.choosing import Choose
from combat.rules.commands import Commands
from combat.rules.game import Game, Kind, Kinds
from combat.rules.sealing import Withdraw
from combat.rules.words import say

ASTELLAS = Game[Sheet, Condition, Fight, World](
    key="astellas",
    name="Astellas",
    tagline=say("Opposed d6 pools, everything at once."),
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
        effect=Kind(Effect, say("Weapon effect"), say("Weapon effects")),
        technique=Kind(Technique, say("Technique"), say("Techniques")),
        proficiency=Kind(Proficiency, say("Proficiency"), say("Proficiencies")),
        skill=Kind(Skill, say("Skill"), say("Skills")),
        archetype=Kind(Archetype, say("Archetype"), say("Archetypes")),
    ),
    commands=Commands(
        declare=declaring.Declare,
        withdraw=Withdraw,
        repeat=declaring.Repeat,
        give_order=declaring.GiveOrder,
        repeat_orders=declaring.RepeatOrders,
        choose=Choose,
        parley=muster.Parley,
        roll_test=calls.RollTest,
        ask_for_test=calls.AskForTest,
        open_contest=calls.OpenContest,
        answer_call=calls.AnswerCall,
        rule_on_call=calls.RuleOnCall,
        drop_call=DropCall,
        show_initiative=calls.ShowInitiative,
        rest=recovery.Rest,
        night=recovery.Night,
        heal=recovery.Heal,
        treat=recovery.Treat,
        set_score=rulings.SetScore,
        set_wound=rulings.SetWound,
        take_in_hand=rulings.TakeInHand,
        set_condition=rulings.SetCondition,
        set_fighter=rulings.SetFighter,
        surprise_side=rulings.SurpriseSide,
        set_side=rulings.SetSide,
        set_line_of_fire=rulings.SetLineOfFire,
        add_mark=rulings.AddMark,
        clear_marks=rulings.ClearMarks,
        set_verdict=SetVerdict,
    ),
    script=AstellasScript,
    fresh_condition=fresh_condition,
    after_edit=muster.after_edit,
    can_fight=lambda character: not character.condition.dead,
    open_fight=muster.open_fight,
    join=muster.join,
    leave=muster.leave,
    advance=advance,
    has_rolled_blows=lambda scene: scene.ongoing.is_rolled,
    land_blows=advance,
    end_fight=muster.end_fight,
    footing=FOOTING,
    melees=melees,
    offers_to=offers_to,
    target_of=lambda declaration: declaration.target,
    odds=odds_of,
    tactics=TACTICS,
    is_decided=muster.is_decided,
    expects=lambda world: [who for call in world.calls for who in call.traits],
    card=card,
    cards=cards,
    declaration_panel=declaration_panel,
    hands=hands,
    sheet_panel=sheet_panel,
    panels=panels,
    hazards=HAZARDS,
    powers=VOCABULARY,
    wordings=WORDINGS,
    describers=DESCRIBERS,
)
