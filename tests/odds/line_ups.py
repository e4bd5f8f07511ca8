"""Fights between starter characters, with no database."""

from combat import shapes
from combat.commands.campaigns.foundation import content_of
from combat.rules.catalogue import Catalogue
from combat.rules.games import GAMES
from combat.rules.scene import FOES, Character, Scene
from combat.simulator.staging import Band, Stage, Variation

FOUR_A_SIDE = [
    ("astellas", ("nico", "vick", "iara", "bento"), "bandit"),
    ("astellas", ("nico", "vick", "iara", "bento"), "guard"),
    ("bruxos", ("kara", "ilo", "maruk", "sefa"), "bandit"),
    ("bruxos", ("kara", "ilo", "maruk", "sefa"), "temple_guard"),
    ("astellas", ("nico", "vick", "iara", "bento"), "torsten"),
]


def line_up(key, party, foes, content=None, **variation):
    game, content = GAMES[key], content or content_of(key)
    catalogue = Catalogue(
        shapes.load(kind.shape, {"key": entry, **data})
        for name, kind in game.kinds.items()
        for entry, data in content.get(name, {}).items()
    )
    scene = Scene({}, catalogue, game.world())
    for who in party:
        sheet = shapes.load(game.sheet, content["ready"][who])
        scene.characters[who] = Character(who, who, sheet, game.fresh_condition(sheet, catalogue))
    stage = Stage(game, scene, is_new_fight=True)
    for who in foes:
        stage.field(Band(who, FOES, shapes.load(game.sheet, content["template"][who]), 1), Variation(1, **variation))
    return game, stage.ready()
