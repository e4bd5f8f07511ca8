"""Weapon effects and techniques land on their targets."""

from combat.rules.astellas.exchange import Deed, Exchange, Landing, Mark, Note
from combat.rules.astellas.gear import BARE_HANDS, Weapon
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import TURNS, Clause, Effect, Technique
from combat.rules.prompts import NOTHING, Option, Pick
from combat.rules.words import Text

FELT_BY_A_FOE = (*TURNS, "damage", "loosen_shield", "lose_cover", "lose_dice", "condition")


def effects_of(scene: Scene, weapon: Weapon) -> list[Effect]:
    """The best first."""
    offered = [effect for effect in scene.catalogue.all(Effect) if weapon.proficiency in effect.proficiencies]
    return sorted(offered, key=lambda effect: -effect.unlocked_by)


def effect_option(effect: str, foe: str) -> str:
    return f"{effect}@{foe}"


def effect_pick(scene: Scene, exchange: Exchange, deed: Deed) -> Pick | None:
    targets = {die.target for die in deed.live()} if deed.strikes else None
    if not targets:
        return None
    struck = [exchange.deeds[foe] for foe in deed.foes if foe in targets]
    options = [
        Option(effect_option(effect.key, foe.who), effect.name, detail=foe.name, hint=effect.description)
        for effect in effects_of(scene, scene.catalogue.get(Weapon, deed.weapon) or BARE_HANDS)
        for foe in struck
        if is_unlocked(effect, deed, foe) and not _is_idle(effect, deed, foe)
    ]
    return Pick("effect", [*options, Option(NOTHING, term="no_effect")], options[0].value) if options else None


def apply_effect(scene: Scene, exchange: Exchange, deed: Deed, option: str) -> None:
    key, _, foe = option.partition("@")
    if effect := scene.catalogue.get(Effect, key):
        deed.notes.append(Note("effect", exchange.deeds[foe].name, effect.name))
        _land(exchange, effect.clauses, effect.name, deed, exchange.deeds[foe])


def apply_techniques(scene: Scene, exchange: Exchange, deed: Deed) -> None:
    """One that replaces the attack lands by its test alone. One that goes with an attack needs a die on the target."""
    for technique in scene.catalogue.pick(Technique, deed.techniques):
        clauses, name = technique.clauses, technique.name
        if technique.use == "instead":
            _land(exchange, clauses, name, deed, exchange.deeds[deed.target], technique.aim != "foe")
        elif deed.strikes:
            if deed.dice_on(deed.target):
                _land(exchange, clauses, name, deed, exchange.deeds[deed.target])
        elif technique.use == "added" or (technique.when == "defending" and deed.foes):
            # A defence has no target, so only what needs none can land.
            _land(exchange, [clause for clause in clauses if clause.does in ("restore", "note")], name, deed, deed)


def is_unlocked(effect: Effect, deed: Deed, foe: Deed) -> bool:
    is_earned = any(die.face >= effect.unlocked_by for die in deed.dice_on(foe.who))
    return is_earned and (foe.has_shield or all(clause.does != "loosen_shield" for clause in effect.clauses))


def _is_idle(effect: Effect, deed: Deed, foe: Deed) -> bool:
    """All that it does is turn dice, and there are none to turn."""
    return all(
        clause.does in TURNS and all(die.face != TURNS[clause.does] for die in deed.dice_on(foe.who))
        for clause in effect.clauses
    )


def _land(
    exchange: Exchange, clauses: list[Clause], name: Text, user: Deed, target: Deed, is_friendly: bool = False
) -> None:
    landing = Landing(user.who, name)
    felt = (*FELT_BY_A_FOE, "restore") if is_friendly else FELT_BY_A_FOE
    if target is not user and any(clause.does in felt for clause in clauses):
        target.landings.append(landing)
    for clause in clauses:
        if clause.does in TURNS:
            for die in [die for die in user.dice_on(target.who) if die.face == TURNS[clause.does]][: clause.amount]:
                die.face += 1
        elif clause.does == "damage":
            _change(target, landing, clause.score, -clause.amount)
            if clause.score == "health":
                target.injury_severity = max(target.injury_severity, user.pool.severity if user.pool else 0, 1)
        elif clause.does == "restore" and is_friendly:
            _change(target, landing, clause.score, clause.amount)
        elif clause.does == "restore":
            user.change(clause.score, "effect", clause.amount, name)
        elif clause.does in ("loosen_shield", "lose_cover", "lose_dice"):
            target.marks.append(Mark(clause.does, clause.amount, name, exchange.round + 1))
        elif clause.does == "condition":
            target.marks.append(Mark(clause.does, clause.amount, clause.text, exchange.round + clause.amount))
        elif clause.does == "note":
            user.notes.append(Note("for_gm", name, clause.text))


def _change(target: Deed, landing: Landing, score: str, by: int) -> None:
    if by:
        target.change(score, "effect", by, landing.name)
        landing.parts.setdefault(score, []).append(len(target.changes[score].parts) - 1)
