"""The reveal of the declarations: who faces whom, and which techniques are in force."""

from combat.rules.astellas.challenges import settle
from combat.rules.astellas.declaring import describe
from combat.rules.astellas.effects import declared_targets
from combat.rules.astellas.exchange import Deed, Exchange, Note, Order
from combat.rules.astellas.kit import kit_of
from combat.rules.astellas.legality import default_declaration, holding_for, obstacle
from combat.rules.astellas.sheet import weapon_in_use
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.using import Using
from combat.rules.play import Play


def face_off(scene: Scene, play: Play) -> Exchange:
    """Both halves at once, with every contest taken up."""
    exchange = reveal(scene, play)
    settle(scene, exchange, set())
    pair_off(scene, play, exchange)
    return exchange


def reveal(scene: Scene, play: Play) -> Exchange:
    fight = scene.ongoing
    deeds = {who: _reveal(scene, who, play.is_simulated) for who in fight.present()}
    return Exchange(play.new_id(), fight.round, deeds, "declared")


def reveal_again(scene: Scene, play: Play, earlier: Exchange) -> Exchange:
    """After a pause, in which the GM may have ruled anything. But a fall in it stops nothing that was revealed."""
    present, deeds = scene.ongoing.present(), {}
    fallen = {who for who, deed in earlier.deeds.items() if deed.was_standing and who in present and present[who].down}
    for who in present:
        before = earlier.deeds.get(who)
        if before and fallen & {who, before.target} and before.target in ("", *present):
            deeds[who] = before
        else:
            deeds[who] = _reveal(scene, who)
            deeds[who].notes[:0] = before.notes if before else []
    return Exchange(earlier.id, earlier.round, deeds, "declared")


def pair_off(scene: Scene, play: Play, exchange: Exchange) -> None:
    deeds = exchange.deeds
    for deed in deeds.values():
        if deed.action == "attack":
            _pair(deed.melee, deed.target, deeds[deed.target].melee, deed.who)
    shooters = []
    for deed in deeds.values():
        deed.foes = list(deed.melee)
        if deed.action == "shoot" and deed.melee:
            deed.action, deed.target = "defend", ""
            deed.notes.append(Note("caught_in_melee"))
        elif deed.action == "shoot":
            shooters.append(deed)
    for deed in shooters:
        _pair(deed.foes, deed.target, deeds[deed.target].foes, deed.who)
        deeds[deed.target].shot_by.append(deed.who)
    joined = list(deeds)
    for deed in deeds.values():
        if len(deed.foes) > 1:
            deed.melee.sort(key=joined.index)
            deed.foes.sort(key=joined.index)
        if deed.was_standing:
            _draw_weapon(scene, deed)
            if scene.characters[deed.who].sheet.techniques:
                _use_techniques(scene, play, exchange, deed)
    exchange.reached = "rolled"


def _pair(first_list: list[str], second: str, second_list: list[str], first: str) -> None:
    if second not in first_list:
        first_list.append(second)
        second_list.append(first)


def _reveal(scene: Scene, who: str, is_simulated: bool = False) -> Deed:
    """In a simulation no ruling overtakes a declaration, and nobody reads its words."""
    fight = scene.ongoing
    fighter, declaration, notes = fight.fighters[who], fight.declarations.get(who), []
    if declaration is None:
        declaration = default_declaration(scene, who)
    elif not is_simulated and obstacle(scene, who, declaration) is not None:
        # A ruling has overtaken it. Reopening the prompt at that moment would have told everyone what it was.
        declaration = default_declaration(scene, who)
        notes.append(Note("void"))
    fight.declarations[who] = fighter.last = declaration
    if (prompt := fight.step.prompts.get(who)) and prompt.is_by_gm:
        notes.append(Note("ordered"))
    return Deed(
        who,
        scene.characters[who].name,
        fighter.side,
        Order(declaration.action) if is_simulated else describe(scene, who, declaration),
        declaration.action,
        declaration.target,
        declaration.weapon,
        fighter.is_standing,
        notes=notes,
    )


def _draw_weapon(scene: Scene, deed: Deed) -> None:
    character = scene.characters[deed.who]
    character.condition.in_hand = deed.weapon or character.condition.in_hand
    deed.weapon = weapon_in_use(character, scene.catalogue, ranged=deed.action == "shoot").key
    if deed.foes:
        character.condition.in_hand = deed.weapon


def _use_techniques(scene: Scene, play: Play, exchange: Exchange, deed: Deed) -> None:
    declared = scene.ongoing.declarations[deed.who].technique
    for technique in kit_of(scene, deed.who).techniques:
        if technique.power.when == "always":
            if _holds(scene, deed, technique):
                deed.techniques.append(technique.key)
        elif technique.key == declared:
            using = Using(scene, play, exchange.deeds, deed, technique)
            if not _holds(scene, deed, technique):
                deed.notes.append(Note("technique_idle", technique.name))
            elif using.attempt(declared_targets(using) if technique.power.resisted_by else ()):
                deed.techniques.append(technique.key)


def _holds(scene: Scene, deed: Deed, technique: Technique) -> bool:
    return not technique.power.only or technique.power.only in holding_for(scene, deed)
