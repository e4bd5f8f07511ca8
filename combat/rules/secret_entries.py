"""Entries that are the GM's alone."""

from dataclasses import replace
from typing import Any, TypeVar

from combat.rules.catalogue import Catalogue
from combat.rules.scene import Scene
from combat.rules.views import Card, Viewer
from combat.rules.words import say

# What a card says in place of the figures that would give secret gear away.
UNKNOWN_WEAPON = say("Unknown weapon")
UNKNOWN_ARMOUR = say("Unknown armour")

SceneT = TypeVar("SceneT", bound=Scene[Any, Any, Any, Any])


def known_to(catalogue: Catalogue, is_gm: bool = False) -> Catalogue:
    """What someone may know. To a player a secret entry is as one that does not exist."""
    return catalogue.without_secrets if catalogue.secrets and not is_gm else catalogue


def as_known(scene: SceneT, viewer: Viewer) -> SceneT:
    """The scene in which a viewer's figures are worked out. The rules never run in it."""
    catalogue = known_to(scene.catalogue, viewer.is_gm)
    return scene if catalogue is scene.catalogue else replace(scene, catalogue=catalogue)


def wears_a_secret(scene: Scene[Any, Any, Any, Any], who: str) -> bool:
    sheet, secrets = scene.characters[who].sheet, scene.catalogue.secrets
    return sheet.armour in secrets or sheet.shield in secrets


def shows_unknown_gear(card: Card) -> bool:
    return UNKNOWN_WEAPON in card.figures or UNKNOWN_ARMOUR in card.figures
