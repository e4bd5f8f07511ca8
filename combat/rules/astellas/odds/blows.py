"""The odds of an attack or a shot, for two fighters alone."""

from dataclasses import dataclass, field

from combat.rules.astellas.gear import Weapon
from combat.rules.astellas.legality import circumstances
from combat.rules.astellas.odds import dice
from combat.rules.astellas.odds.riders import Hurt, Riders, riders
from combat.rules.astellas.odds.seen import knows_sheet, seen
from combat.rules.astellas.odds.stances import Stance, arrow_cover, stance
from combat.rules.astellas.odds.strays import Strays, strays
from combat.rules.astellas.odds.trials import USUAL_RATING, chance_to_pass
from combat.rules.astellas.sheet import Condition, rating, weapon_in_use, weapons_of
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.vocabulary import holds_in
from combat.rules.odds import Bar, Chance, Odds
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say

# The same whoever the foe is, so that it tells nothing of him.
LEFT_OUT = say(
    "Weapon effects count. Left out: other fighters, later rounds, powers that a hit taken or a fall sets off, "
    "and whatever you do not know of the foe."
)


@dataclass
class Toll:
    """What one fighter suffers."""

    vigor: float = 0.0  # from 4s
    health: float = 0.0
    struck: float = 0.0  # the chance that any die lands
    wound: float = 0.0
    fall: float = 0.0

    def add(
        self, chance: float, spread: dice.Spread, condition: Condition | None, effort: int, riding: Riders | None = None
    ) -> None:
        """With his scores hidden, only a wound is known to fell him."""
        for hurt, share in (riding or Riders([], [])).upon(spread).items():
            share *= chance
            self.vigor += share * (hurt.fours + hurt.vigor)
            self.health += share * (hurt.fives + hurt.health)
            self.struck += share * any(hurt)
            self.wound += share * bool(hurt.sixes)
            self.fall += share * bool(hurt.sixes or (condition and _is_too_much(hurt, condition, effort)))


def _is_too_much(hurt: Hurt, condition: Condition, effort: int) -> bool:
    return (
        hurt.fives + hurt.health >= max(1, condition.health)
        or hurt.fours + hurt.vigor + effort >= condition.vigor
        or 0 < condition.morale <= hurt.morale
    )


@dataclass
class Trade:
    taken: Toll
    dealt: Toll
    effort: int
    effects: dict[str, float] = field(default_factory=dict)  # the chance of each of his weapon's, by its key
    strays: Strays | None = None


class TooManyDice(Exception):
    pass


def trade(scene: Scene, viewer: Viewer, who: str, declaration: Declaration) -> Trade:
    """The foe strikes back at an attacker or a defender. Shot at, he only defends."""
    action, foe = declaration.action, declaration.target
    scene = seen(scene, viewer, foe)
    me, other, is_shot = scene.characters[who], scene.characters[foe], action == "shoot"
    weapon, their_weapon = _weapon(scene, who, declaration), weapon_in_use(other, scene.catalogue, False)
    theirs = stance(scene, foe, "defend" if is_shot else "attack", their_weapon, who)
    their_riders = riders(scene, foe, "attack", their_weapon, who, theirs.techniques)
    their_cover = theirs.cover + (arrow_cover(scene, foe) if is_shot else 0)
    their_scores = other.condition if viewer.can_count(other) else None
    result, pools = Trade(Toll(), Toll(), 0), []
    for chance, mine in _stances(scene, viewer, who, declaration):
        if max(mine.dice, theirs.dice) > dice.MOST_DICE:
            raise TooManyDice
        taken = dice.blows(0 if is_shot else theirs.dice, mine.dice, 0 if theirs.ignores_cover else mine.cover)
        dealt = dice.blows(
            0 if action == "defend" else mine.dice, theirs.dice, 0 if mine.ignores_cover else their_cover
        )
        my_riders = riders(scene, who, action, weapon, foe, mine.techniques)
        result.taken.add(chance, taken, me.condition, mine.effort, their_riders)
        result.dealt.add(chance, dealt, their_scores, theirs.effort, my_riders)
        result.effort = mine.effort
        for faces, share in dealt.items():
            if effect := my_riders.picked(faces):
                result.effects[effect.entry.key] = result.effects.get(effect.entry.key, 0) + chance * share
        pools.append((chance, mine.dice))
    result.strays = strays(scene, who, foe, pools) if is_shot else None
    return result


def _weapon(scene: Scene, who: str, declaration: Declaration) -> Weapon:
    character = scene.characters[who]
    named = [weapon for weapon in weapons_of(character, scene.catalogue) if weapon.key == declaration.weapon]
    return named[0] if named else weapon_in_use(character, scene.catalogue, declaration.action == "shoot")


def _stances(scene: Scene, viewer: Viewer, who: str, declaration: Declaration) -> list[tuple[float, Stance]]:
    """With an added technique, one for passing its test and one for failing. Its cost is paid either way."""
    action, foe, weapon = declaration.action, declaration.target, _weapon(scene, who, declaration)
    plain = stance(scene, who, action, weapon, foe)
    technique = scene.catalogue.get(Technique, declaration.technique)
    if technique is None or not holds_in(technique.power, circumstances(scene, who, action)):
        return [(1.0, plain)]
    power = technique.power
    boosted, difficulty = stance(scene, who, action, weapon, foe, technique), power.difficulty
    plain.effort = boosted.effort = plain.effort + (power.cost if power.cost_score == "vigor" else 0)
    if power.resisted_by:
        other = scene.characters[foe]
        resistance = rating(other.sheet, power.resisted_by, scene.catalogue).value
        difficulty += resistance if knows_sheet(viewer, other) else USUAL_RATING
    passes = chance_to_pass(scene, who, power.test, difficulty) if power.test else 1.0
    return [(passes, boosted), (1 - passes, plain)]


def strike_odds(scene: Scene, viewer: Viewer, who: str, declaration: Declaration) -> Odds:
    try:
        struck = trade(scene, viewer, who, declaration)
        if declaration.action == "shoot":
            sentences = [_shooting(struck)]
        else:
            defence = Declaration("defend", declaration.target, declaration.weapon)
            sentences = [_trading(struck), _defending(trade(scene, viewer, who, defence))]
    except TooManyDice:
        return Odds([], [say("Odds are worked out for pools of up to %(most)s dice.", most=dice.MOST_DICE)])
    is_hidden = not viewer.can_count(scene.characters[declaration.target])
    bars = [Bar(say("You hit"), struck.dealt.struck), Bar(say("Foe falls"), struck.dealt.fall, is_floor=is_hidden)]
    if struck.strays:
        bars.append(Bar(say("Hits a friend"), struck.strays.struck, "bad", is_ceiling=struck.strays.can_cancel))
        sentences.append(_straying(struck.strays))
    if declaration.action == "attack" or struck.taken.fall:
        bars.append(Bar(say("You are hit"), struck.taken.struck, "bad", sequel=say("and are hit")))
        bars.append(Bar(say("You fall"), struck.taken.fall, "bad"))
    sentences[1:1] = [
        say("%(effect)s: %(chance)s.", effect=scene.catalogue.entries[key].name, chance=Chance(chance))
        for key, chance in sorted(struck.effects.items(), key=lambda pair: -pair[1])
    ]
    return Odds(bars, [*sentences, LEFT_OUT])


def _straying(stray: Strays) -> Phrase:
    if stray.can_cancel:
        return say("A stray wounds a friend %(chance)s, less what his own dice cancel.", chance=Chance(stray.wound))
    return say("A stray wounds a friend %(chance)s.", chance=Chance(stray.wound))


def _loss(toll: Toll, effort: int = 0) -> Phrase:
    return say("%(vigor)s Vigor and %(health)s Health", vigor=toll.vigor + effort, health=toll.health)


def _trading(struck: Trade) -> Phrase:
    return say(
        "If the two of you trade blows, you deal about %(dealt)s, and lose %(taken)s, Weight included.",
        dealt=_loss(struck.dealt),
        taken=_loss(struck.taken, struck.effort),
    )


def _defending(held: Trade) -> Phrase:
    return say(
        "Defending instead: lose %(taken)s, fall %(falls)s.", taken=_loss(held.taken), falls=Chance(held.taken.fall)
    )


def _shooting(struck: Trade) -> Phrase:
    return say(
        "If the foe only defends, you deal about %(dealt)s, and spend %(effort)s Vigor.",
        dealt=_loss(struck.dealt),
        effort=struck.effort,
    )
