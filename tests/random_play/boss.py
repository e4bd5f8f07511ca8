"""An NPC with a power for every moment, in either game. His howl and his call are secret."""

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry, Ticks
from combat.rules.powers.power import Power, PowerEffect

SECRETS = ("howl", "last_call")
# The kind of entry that carries a creature's power, and each game's own effects.
KINDS = {"astellas": "technique", "bruxos": "power"}
HARM = {"astellas": PowerEffect("harm", "2", "vigor"), "bruxos": PowerEffect("harm", "1d4")}
HEALING = {"astellas": PowerEffect("heal", "1", "vigor"), "bruxos": PowerEffect("heal", "1")}
HIDE = {"astellas": PowerEffect("add_cover"), "bruxos": PowerEffect("bonus", "1", "armour_class")}


def powers_of(game, called):
    shaken = PowerEffect("condition", text="Shaken", rounds=2)
    return {
        "howl": Power(whom="area", radius=6, uses=1, effects=[shaken, HARM[game]]),
        "thick_hide": Power(when="always", whom="self", effects=[HIDE[game]]),
        "shove": Power(when="hitting", effects=[PowerEffect("push", "3")]),
        "thorns": Power(when="being_hit", recharge=1, effects=[HARM[game]]),
        "mending": Power(when="round_start", whom="self", uses=3, per="day", effects=[HEALING[game]]),
        "last_call": Power(when="falling", whom="self", effects=[PowerEffect("call", text="Helper", npc=called)]),
    }


def endow(gm, who, called, name=str.title):
    game = gm.campaign.game
    kind, powers = KINDS[game.key], powers_of(game.key, called)
    for key, power in powers.items():
        changes = {"name": name(key), "secret": key in SECRETS, "power": shapes.dump(power)}
        execution.execute(gm, EditEntry(kind, key, changes))
    execution.execute(gm, EditCharacter(who, {game.powers.carriers[kind].slot: Ticks(list(powers), [])}))
