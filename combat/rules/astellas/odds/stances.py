"""How one fighter meets another: his pool, his Cover and what it costs him, as the engine would count them."""

from dataclasses import dataclass, field

from combat.rules.astellas.gear import Weapon
from combat.rules.astellas.legality import circumstances
from combat.rules.astellas.pools import cover_parts, pool_parts
from combat.rules.astellas.sheet import shield_of, total_weight
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.vocabulary import boost_of, holds_in


@dataclass
class Stance:
    dice: int
    cover: int
    effort: int  # the Vigor that he spends
    ignores_cover: bool
    techniques: list[Technique] = field(default_factory=list)  # in force


def passive_techniques(scene: Scene, who: str, action: str) -> list[Technique]:
    """Those sure to be in force. Being outnumbered is found out only at the reveal."""
    known = scene.catalogue.pick(Technique, scene.characters[who].sheet.techniques)
    holding = circumstances(scene, who, action)
    return [each for each in known if each.power.when == "always" and holds_in(each.power, holding)]


def boost(techniques: list[Technique], does: str) -> int:
    return sum(boost_of(each.power, does) for each in techniques)


def pool_size(scene: Scene, who: str, weapon: Weapon, opponent: str, techniques: list[Technique]) -> int:
    return max(0, sum(part.value for part in pool_parts(scene, who, weapon, opponent)) + boost(techniques, "add_dice"))


def stance(scene: Scene, who: str, action: str, weapon: Weapon, opponent: str, *added: Technique) -> Stance:
    techniques = [*passive_techniques(scene, who, action), *added]
    return Stance(
        pool_size(scene, who, weapon, opponent, techniques),
        max(0, sum(part.value for part in cover_parts(scene, who)) + boost(techniques, "add_cover")),
        0 if action == "defend" else total_weight(scene.characters[who].sheet, weapon, scene.catalogue).total,
        boost(techniques, "ignore_cover") > 0,
        techniques,
    )


def arrow_cover(scene: Scene, who: str) -> int:
    is_loose = any(mark.does == "loosen_shield" for mark in scene.ongoing.fighters[who].marks)
    return int(shield_of(scene.characters[who].sheet, scene.catalogue) is not None and not is_loose)
