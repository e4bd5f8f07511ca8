"""The roll: each fighter's pool and Cover, and the shots that go astray."""

from combat.rules.astellas.exchange import LOWEST_HIT, Deed, Die, Exchange, Mark, Pool
from combat.rules.astellas.gear import BARE_HANDS, Weapon
from combat.rules.astellas.kit import Kit, kit_of
from combat.rules.astellas.sheet import armour_of, attack_parts, worn_cover
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.battlefield import gloom_between
from combat.rules.dice import Roll, Rolled
from combat.rules.play import Play
from combat.rules.sums import Part, Sum, add_up
from combat.rules.words import Text

Boosts = dict[str, list[Part]]  # what the techniques in force add, by what each effect does


def pool_parts(scene: Scene, who: str, weapon: Weapon, opponent: str) -> list[Part]:
    """All but techniques, which depend on the reveal."""
    armour = kit_of(scene, opponent).armour
    return kit_of(scene, who).attack(weapon, armour).parts + _fortunes(scene, who, opponent)


def _fortunes(scene: Scene, who: str, opponent: str) -> list[Part]:
    """What the fight has done to his pool, for worse or for better."""
    character, parts = scene.characters[who], []
    if character.condition.wounds:
        parts.append(Part("wounds", -len(character.condition.wounds)))
    if scene.ground:
        parts += _gloom(scene, who, opponent)
    if marks := scene.ongoing.fighters[who].marks:
        parts += _marks(marks, "gain_dice", "lose_dice")
    return parts


def cover_parts(scene: Scene, who: str) -> list[Part]:
    kit = kit_of(scene, who)
    parts = worn_cover(kit.armour, kit.shield)
    if marks := scene.ongoing.fighters[who].marks:
        parts += _marks(marks, "gain_cover", "lose_cover")
        if kit.shield and _is_loosened(marks):
            parts.append(Part("loose_shield", -kit.shield.cover))
    return parts


def roll_pools(scene: Scene, play: Play, exchange: Exchange) -> None:
    fighters, rollers = scene.ongoing.fighters, []
    for who, deed in exchange.deeds.items():
        kit = kit_of(scene, who)
        boosts = _boosts(scene, deed) if deed.techniques else {}
        _take_cover(scene, deed, kit, fighters[who].marks, boosts)
        if deed.foes:
            weapon = _weapon(scene, deed)
            if deed.strikes:
                deed.change("vigor", "weight", -weapon.weight - kit.worn_weight)
            rollers.append((deed, *_smallest_pool(scene, deed, kit, weapon, boosts.get("add_dice", []))))
    rolled = play.dice.roll([Roll(deed.who, size.total, 6, "pool", _aim(deed)) for deed, size, _ in rollers])
    for (deed, size, opponent), dice in zip(rollers, rolled, strict=True):
        deed.pool = _pool(scene, deed, size, opponent, dice)
    _roll_strays(scene, play, exchange)


def _aim(deed: Deed) -> Text:
    """Real dice are asked for before the reveal, so a defender is not told who comes for him."""
    return deed.order.target if deed.strikes else "defend"


def _gloom(scene: Scene, who: str, opponent: str) -> list[Part]:
    """A die less in dim light, and two in the dark. A house rule."""
    gloom = gloom_between(scene.ground, who, opponent)
    return [Part("gloom", -gloom)] if gloom else []


def _marks(marks: list[Mark], gain: str, loss: str) -> list[Part]:
    parts = []
    for mark in marks:
        if mark.does == gain:
            parts.append(Part("advantage", mark.amount, mark.name))
        elif mark.does == loss:
            parts.append(Part("hindered", -mark.amount, mark.name))
    return parts


def _is_loosened(marks: list[Mark]) -> bool:
    return any(mark.does == "loosen_shield" for mark in marks)


def _boosts(scene: Scene, deed: Deed) -> Boosts:
    boosts: Boosts = {}
    for technique in scene.catalogue.pick(Technique, deed.techniques):
        for effect in technique.power.effects:
            if effect.does in ("add_dice", "add_cover", "ignore_cover"):
                boosts.setdefault(effect.does, []).append(Part("technique", effect.number, technique.name))
    return boosts


def _weapon(scene: Scene, deed: Deed) -> Weapon:
    return scene.catalogue.get(Weapon, deed.weapon) or BARE_HANDS


def _take_cover(scene: Scene, deed: Deed, kit: Kit, marks: list[Mark], boosts: Boosts) -> None:
    if marks or "add_cover" in boosts:
        deed.cover = add_up(cover_parts(scene, deed.who) + boosts.get("add_cover", []), least=0)
    else:
        deed.cover = kit.cover
    deed.ignores_cover = "ignore_cover" in boosts
    if kit.shield:
        deed.has_shield, deed.is_shield_up = True, not (marks and _is_loosened(marks))
        deed.arrow_cover = len(deed.shot_by) if deed.is_shield_up else 0


def _smallest_pool(scene: Scene, deed: Deed, kit: Kit, weapon: Weapon, boosts: list[Part]) -> tuple[Sum, str]:
    sizes = []
    for opponent in [deed.target] if deed.strikes else deed.foes:
        size = kit.attack(weapon, kit_of(scene, opponent).armour)
        more = _fortunes(scene, deed.who, opponent) + boosts
        sizes.append((add_up(size.parts + more, least=0) if more or size.total < 0 else size, opponent))
    return min(sizes, key=lambda each: each[0].total) if len(sizes) > 1 else sizes[0]


def _pool(scene: Scene, deed: Deed, size: Sum, opponent: str, rolled: Rolled) -> Pool:
    severity = size.total
    if scene.world.severity == "attack":
        against = armour_of(scene.characters[opponent].sheet, scene.catalogue).armour_class
        severity = add_up(attack_parts(scene.characters[deed.who].sheet, _weapon(scene, deed), against), least=1).total
    dice = [Die(face, face) for face in sorted(rolled.faces, reverse=True)]
    return Pool(size, dice, opponent, severity, rolled.typed)


def _roll_strays(scene: Scene, play: Play, exchange: Exchange) -> None:
    shots = []
    for deed in exchange.deeds.values():
        if deed.action == "shoot" and deed.pool:
            dropped = sum(die.rolled < LOWEST_HIT for die in deed.pool.dice)
            if dropped and (allies := _allies_at_risk(scene, exchange, deed)):
                shots.append((deed, dropped, allies[play.dice.draw([1] * len(allies))]))
    if not shots:
        return
    rolled = play.dice.roll([Roll(deed.who, dropped, 6, "strays", scene.name(ally)) for deed, dropped, ally in shots])
    for (deed, dropped, victim), dice in zip(shots, rolled, strict=True):
        deed.strays = _pool(scene, deed, add_up([Part("rerolled", dropped)]), victim, dice)


def _allies_at_risk(scene: Scene, exchange: Exchange, shooter: Deed) -> list[str]:
    in_the_way = {*exchange.deeds[shooter.target].melee, scene.ongoing.fighters[shooter.who].in_line}
    if scene.ground:
        in_the_way.update(scene.ground.in_line(shooter.who, shooter.target))
    return [
        deed.who
        for deed in exchange.deeds.values()
        if deed.who in in_the_way and deed.side == shooter.side and deed.was_standing
    ]
