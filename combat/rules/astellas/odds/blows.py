"""The odds of an attack or a shot, for two fighters alone, before weapon effects."""

from dataclasses import dataclass

from combat.rules.astellas.gear import Weapon
from combat.rules.astellas.legality import circumstances
from combat.rules.astellas.odds import dice
from combat.rules.astellas.odds.seen import knows_sheet, seen
from combat.rules.astellas.odds.stances import Stance, arrow_cover, stance
from combat.rules.astellas.odds.trials import USUAL_RATING, chance_to_pass
from combat.rules.astellas.sheet import Condition, rating, weapon_in_use, weapons_of
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.odds import Bar, Chance, Odds
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say


@dataclass
class Toll:
    """What one fighter suffers."""

    vigor: float = 0.0  # from 4s
    health: float = 0.0
    struck: float = 0.0  # the chance that any die lands
    wound: float = 0.0
    fall: float = 0.0

    def add(self, chance: float, spread: dice.Spread, condition: Condition | None, effort: int) -> None:
        """With his scores hidden, only a wound is known to fell him."""
        suffered = dice.suffering(spread)
        falls = suffered.wound
        if condition:
            falls = sum(
                share
                for (fours, fives, sixes), share in spread.items()
                if sixes or fives >= max(1, condition.health) or fours + effort >= condition.vigor
            )
        self.vigor += chance * suffered.fatigue
        self.health += chance * suffered.injury
        self.struck += chance * sum(share for faces, share in spread.items() if any(faces))
        self.wound += chance * suffered.wound
        self.fall += chance * falls


@dataclass
class Trade:
    taken: Toll
    dealt: Toll
    effort: int


class TooManyDice(Exception):
    pass


def trade(scene: Scene, viewer: Viewer, who: str, declaration: Declaration) -> Trade:
    """The foe strikes back at an attacker or a defender. Shot at, he only defends."""
    action, foe = declaration.action, declaration.target
    scene = seen(scene, viewer, foe)
    me, other, is_shot = scene.characters[who], scene.characters[foe], action == "shoot"
    theirs = stance(scene, foe, "defend" if is_shot else "attack", weapon_in_use(other, scene.catalogue, False), who)
    their_cover = theirs.cover + (arrow_cover(scene, foe) if is_shot else 0)
    their_scores = other.condition if viewer.can_count(other) else None
    result = Trade(Toll(), Toll(), 0)
    for chance, mine in _stances(scene, viewer, who, declaration):
        if max(mine.dice, theirs.dice) > dice.MOST_DICE:
            raise TooManyDice
        taken = dice.blows(0 if is_shot else theirs.dice, mine.dice, 0 if theirs.ignores_cover else mine.cover)
        dealt = dice.blows(
            0 if action == "defend" else mine.dice, theirs.dice, 0 if mine.ignores_cover else their_cover
        )
        result.taken.add(chance, taken, me.condition, mine.effort)
        result.dealt.add(chance, dealt, their_scores, theirs.effort)
        result.effort = mine.effort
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
    if technique is None or technique.when not in circumstances(scene, who, action):
        return [(1.0, plain)]
    boosted, difficulty = stance(scene, who, action, weapon, foe, technique), technique.difficulty
    plain.effort = boosted.effort = plain.effort + technique.cost
    if technique.resisted_by:
        other = scene.characters[foe]
        resistance = rating(other.sheet, technique.resisted_by, scene.catalogue).value
        difficulty += resistance if knows_sheet(viewer, other) else USUAL_RATING
    passes = chance_to_pass(scene, who, technique.trait, difficulty) if technique.trait else 1.0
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
    if declaration.action == "attack" or struck.taken.fall:
        bars.append(Bar(say("You are hit"), struck.taken.struck, "bad", sequel=say("and are hit")))
        bars.append(Bar(say("You fall"), struck.taken.fall, "bad"))
    return Odds(bars, sentences)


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
