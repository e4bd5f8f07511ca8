"""What a fighter may declare. An obstacle is the reason why not: it refuses the command and disables the button."""

from collections.abc import Iterator

from combat.rules.astellas.exchange import Deed
from combat.rules.astellas.kit import kit_of
from combat.rules.astellas.sheet import carried, rating, weapon_in_use, weapons_of
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import CIRCUMSTANCES, Technique
from combat.rules.astellas.terms import ACTIONS
from combat.rules.astellas.using import use_obstacle
from combat.rules.battlefield import blow_obstacle, is_out_of_sight, sight_obstacle
from combat.rules.powers.reach import choice_obstacle, eligible
from combat.rules.refusals import Refusal
from combat.rules.words import Phrase, say

FALLEN_ACTIONS = ("resist_pain", "rally", "wait")
ANYONES_ACTIONS = ("flee", "surrender", "contest", "other")  # standing or fallen
AT_STANDING_FOES = ("attack", "shoot", "close_in")
AT_FALLEN_FOES = ("capture", "hold_hostage", "knock_out", "finish")
AT_FALLEN_ALLIES = ("guard", "command", "free", "wake")
AIMED = (*AT_STANDING_FOES, *AT_FALLEN_FOES, *AT_FALLEN_ALLIES, "contest")
ACTION_CIRCUMSTANCES = {"attack": "attacking", "shoot": "shooting", "defend": "defending", "guard": "defending"}
STRIKES = ("attack", "shoot")


def action_obstacle(scene: Scene, who: str, action: str) -> Phrase | None:
    fighter, character = scene.ongoing.fighter(who), scene.characters[who]
    name = character.name
    if action not in ACTIONS:
        return say("There is no such action.")
    if fighter.down:
        return _fallen_obstacle(scene, who, action)
    if action in FALLEN_ACTIONS:
        return say("Only the fallen can do that.")
    if fighter.surprised and action != "defend" and not (action == "technique" and fighter.techniques_allowed):
        return say("%(name)s is surprised, and can only defend.", name=name)
    if action == "shoot" and not weapon_in_use(character, scene.catalogue, ranged=True).ranged:
        return say("%(name)s has nothing to shoot with.", name=name)
    if action == "close_in" and scene.ground:
        return say("On a map, fighters close in when they move.")
    if action == "command" and not fighter.leader:
        return say("Only the leader can command.")
    if action == "rearm" and not character.condition.disarmed:
        return say("%(name)s is not disarmed.", name=name)
    return None


def _fallen_obstacle(scene: Scene, who: str, action: str) -> Phrase | None:
    fighter, condition, name = scene.ongoing.fighters[who], scene.characters[who].condition, scene.name(who)
    if action == "wait":
        return None
    if action not in (*FALLEN_ACTIONS, *ANYONES_ACTIONS):
        return say("%(name)s is down.", name=name)
    if condition.is_helpless or (fighter.surrendered and action in (*FALLEN_ACTIONS, "surrender")):
        return say("%(name)s is out of the fight.", name=name)
    if action in ANYONES_ACTIONS:
        return say("%(name)s is surprised, and can only defend.", name=name) if fighter.surprised else None
    if condition.morale == 0:
        return say("%(name)s has no Morale left: only the leader's command can help.", name=name)
    if action == "rally" and condition.vigor > 0:
        return say("A rally is only for someone at 0 Vigor.")
    if action == "resist_pain" and not fighter.pain:
        return say("%(name)s has no pain left to resist.", name=name)
    return None


def candidates(scene: Scene, who: str, action: str) -> Iterator[str]:
    """Those whom it makes sense to list for this action, whether or not it is allowed on them."""
    fight = scene.ongoing
    side = fight.fighters[who].side
    wants_ally, wants_down = action in AT_FALLEN_ALLIES, action in (*AT_FALLEN_FOES, *AT_FALLEN_ALLIES)
    for other, fighter in fight.fighters.items():
        if other == who or fighter.gone or scene.characters[other].condition.dead:
            continue
        if is_out_of_sight(scene.ground, who, other):
            continue
        if action == "contest":
            fits = not scene.characters[other].condition.is_helpless
        elif action == "close_in" and fighter.down:
            fits = not fight.can_reach(who, other)
        else:
            fits = fighter.down == wants_down and (fighter.side == side) == wants_ally
        if fits:
            yield other


def target_obstacle(scene: Scene, who: str, action: str, target: str) -> Phrase | None:
    fight = scene.ongoing
    if target not in fight.fighters or target == who:
        return say("Choose a target.")
    other, condition, name = fight.fighters[target], scene.characters[target].condition, scene.name(target)
    is_ally = other.side == fight.fighters[who].side
    if other.gone:
        return say("%(name)s has left the fight.", name=name)
    if is_out_of_sight(scene.ground, who, target):
        return say("%(name)s is not in sight.", name=name)
    if condition.dead:
        return say("%(name)s is dead.", name=name)
    if action == "contest":
        return say("%(name)s is out of the fight.", name=name) if condition.is_helpless else None
    if action == "close_in" and other.down:
        return _reach_obstacle(scene, who, action, target)
    if action in AT_FALLEN_ALLIES and not is_ally:
        return say("%(name)s is not an ally.", name=name)
    if action in (*AT_STANDING_FOES, *AT_FALLEN_FOES) and is_ally:
        return say("%(name)s is an ally.", name=name)
    if action in AT_STANDING_FOES:
        return say("%(name)s is down.", name=name) if other.down else _reach_obstacle(scene, who, action, target)
    if not other.down:
        return say("%(name)s is still standing.", name=name)
    if action == "command" and (condition.is_helpless or other.surrendered):
        return say("%(name)s is out of the fight.", name=name)
    if action in ("free", "hold_hostage") and not condition.captured:
        return say("%(name)s is not a captive.", name=name)
    if action == "wake" and not condition.unconscious:
        return say("%(name)s is awake.", name=name)
    if action == "finish" and condition.vigor > 0 and not other.pain:
        return say("The final blow is only for the exhausted or wounded.")
    return None if action == "command" else _reach_obstacle(scene, who, action, target)


def longest_reach(scene: Scene, who: str) -> int:
    weapons = weapons_of(scene.characters[who], scene.catalogue)
    return max((weapon.reach for weapon in weapons if not weapon.ranged), default=1)


def _map_obstacle(scene: Scene, who: str, target: str, reach: int | None) -> Phrase | None:
    if not scene.ground:
        return None
    span = scene.ground.span(who, target)
    if span and reach and span.cells > reach:
        return say("Out of reach: %(metres)s m away.", metres=round(span.metres, 1))
    return (blow_obstacle if reach else sight_obstacle)(span, scene.name(target))


def _reach_obstacle(scene: Scene, who: str, action: str, target: str) -> Phrase | None:
    """A shot has any range, an attack has the weapon's, and all else needs a hand on him."""
    if action == "shoot":
        return _map_obstacle(scene, who, target, None)
    if scene.ground:
        return _map_obstacle(scene, who, target, longest_reach(scene, who) if action == "attack" else 1)
    in_reach = scene.ongoing.can_reach(who, target)
    if action == "close_in":
        return say("%(name)s is already within reach.", name=scene.name(target)) if in_reach else None
    return None if in_reach else say("%(name)s is out of reach: close in first.", name=scene.name(target))


def circumstances(scene: Scene, who: str, action: str) -> set[str]:
    """Those known before the reveal. Being outnumbered is found out only then."""
    holding = set(kit_of(scene, who).circumstances)
    if scene.characters[who].condition.wounds:
        holding.add("wounded")
    if action in ACTION_CIRCUMSTANCES:
        holding.add(ACTION_CIRCUMSTANCES[action])
    if action in STRIKES:
        holding.add("striking")
    return holding


def holding_for(scene: Scene, deed: Deed) -> set[str]:
    """Those known after the reveal."""
    holding = circumstances(scene, deed.who, deed.action if deed.strikes else "defend")
    return holding | {"outnumbered"} if len(deed.melee) > 1 else holding


def goes_with(technique: Technique, action: str) -> bool:
    power = technique.power
    if not power.with_action:
        return power.when == "declared" and action == "technique"
    if power.only == "striking":
        return action in STRIKES
    is_for_one_action = power.only in ACTION_CIRCUMSTANCES.values()
    return action in ACTION_CIRCUMSTANCES and (not is_for_one_action or power.only == ACTION_CIRCUMSTANCES[action])


def technique_obstacle(scene: Scene, who: str, action: str, key: str) -> Phrase | None:
    fighter, character = scene.ongoing.fighters[who], scene.characters[who]
    technique = scene.catalogue.get(Technique, key)
    if technique is None or key not in character.sheet.techniques:
        return say("%(name)s does not know that technique.", name=character.name)
    if not goes_with(technique, action):
        return say("%(technique)s does not go with that action.", technique=technique.name)
    if fighter.surprised and not fighter.techniques_allowed:
        return say("The surprised use no technique, unless the GM allows it.")
    holding = circumstances(scene, who, "defend" if action == "technique" else action)
    if (only := technique.power.only) not in {*holding, "outnumbered", ""}:
        return say("%(technique)s needs: %(when)s.", technique=technique.name, when=CIRCUMSTANCES[only])
    return use_obstacle(scene, who, technique)


def technique_targets(scene: Scene, who: str, technique: Technique) -> list[str]:
    """Those whom he may name, in range or not. For a power that asks for nobody, it is he alone."""
    power, fight = technique.power, scene.ongoing
    if not power.most_chosen:
        return [who]
    side = fight.fighters[who].side
    foes = list(candidates(scene, who, "attack")) if power.among != "allies" else []
    friends = [
        other
        for other, fighter in fight.present().items()
        if power.among != "foes" and fighter.side == side and not scene.characters[other].condition.dead
    ]
    return foes + eligible(scene, who, power, friends)


def _aim_obstacle(scene: Scene, who: str, technique: Technique, declaration: Declaration) -> Phrase | None:
    power = technique.power
    if not power.most_chosen:
        return None if declaration.target in ("", who) else say("Choose a target.")
    if not declaration.spot:
        return choice_obstacle(scene, who, power, declaration.chosen, technique_targets(scene, who, technique))
    if not (scene.ground and power.whom == "area"):
        return say("Choose a target.")
    try:
        span = scene.ground.span_to(who, declaration.spot)
    except Refusal as refusal:
        return refusal.cause
    if span.metres > power.metres:
        return say("Out of reach: %(metres)s m away.", metres=round(span.metres, 1))
    return sight_obstacle(span, "")


def obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    action = declaration.action
    return (
        action_obstacle(scene, who, action)
        or (target_obstacle(scene, who, action, declaration.target) if action in AIMED else None)
        or _weapon_obstacle(scene, who, declaration)
        or (_short_weapon_obstacle(scene, who, declaration) if scene.ground and action == "attack" else None)
        or _detail_obstacle(scene, who, declaration)
    )


def _weapon_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    if not declaration.weapon:
        return None
    if weapon := carried(scene.characters[who], scene.catalogue, declaration.weapon):
        fits = weapon.ranged == (declaration.action == "shoot")
        return None if fits else say("%(weapon)s is the wrong weapon for that.", weapon=weapon.name)
    return say("%(name)s does not have that weapon.", name=scene.name(who))


def _short_weapon_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    character = scene.characters[who]
    named = [weapon for weapon in weapons_of(character, scene.catalogue) if weapon.key == declaration.weapon]
    weapon = (named or [weapon_in_use(character, scene.catalogue, ranged=False)])[0]
    return _map_obstacle(scene, who, declaration.target, weapon.reach)


def _detail_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    action = declaration.action
    if action == "other" and not declaration.words.strip():
        return say("Say what you try to do.")
    if action == "contest":
        try:
            rating(scene.characters[who].sheet, declaration.trait, scene.catalogue)
        except Refusal as refusal:
            return refusal.cause
    if action != "technique" and not declaration.technique:
        return None
    if found := technique_obstacle(scene, who, action, declaration.technique):
        return found
    [technique] = scene.catalogue.pick(Technique, [declaration.technique])
    return _aim_obstacle(scene, who, technique, declaration) if action == "technique" else None


def default_declaration(scene: Scene, who: str) -> Declaration:
    """For whoever says nothing: the standing defend, and the fallen try to get up."""
    return Declaration(_way_up(scene, who) if scene.ongoing.fighters[who].down else "defend")


def _way_up(scene: Scene, who: str) -> str:
    fighter, condition = scene.ongoing.fighters[who], scene.characters[who].condition
    action = "resist_pain" if fighter.pain else "rally"
    return "wait" if not condition.morale or _fallen_obstacle(scene, who, action) else action


def has_a_choice(scene: Scene, who: str) -> bool:
    """Whether the table waits for his declaration."""
    fighter = scene.ongoing.fighters[who]
    if fighter.down:
        return _way_up(scene, who) != "wait" or has_a_move(scene, who)
    return not fighter.surprised or fighter.techniques_allowed


def has_a_move(scene: Scene, who: str) -> bool:
    """Whether the table waits for his move. The GM's fallen can crawl or flee too, but do not hold the table up."""
    fighter, character = scene.ongoing.fighters[who], scene.characters[who]
    if fighter.surprised:
        return False
    if fighter.down:
        return character.is_seated and not (character.condition.is_helpless or fighter.surrendered)
    return True
