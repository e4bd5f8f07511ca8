"""The props that the GM can put on a map. Each has a file in static/props/."""

from combat.rules.words import say

PROPS = {
    "chest": say("Treasure chest"),
    "barrel": say("Barrel"),
    "wooden-crate": say("Crate"),
    "table": say("Dining table"),
    "bookshelf": say("Bookshelf"),
    "stone-throne": say("Throne"),
    "star-altar": say("Altar"),
    "ionic-column": say("Pillar"),
    "well": say("Well"),
    "campfire": say("Campfire"),
    "cauldron": say("Cauldron"),
    "lever": say("Lever"),
    "scales": say("Pair of scales"),
    "wolf-trap": say("Trap"),
    "hole": say("Pit"),
    "prisoner": say("Prisoner behind bars"),
    "coffin": say("Coffin"),
    "crossed-bones": say("Bones"),
    "stone-pile": say("Rubble"),
    "oak": say("Tree"),
}
