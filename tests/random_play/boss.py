"""An NPC with a power for every moment, in either game. His howl and his call are secret."""

from contextlib import suppress

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry, Ticks
from combat.commands.names import parse
from combat.rules.powers.power import Power, PowerEffect
from combat.rules.refusals import Refusal
from combat.rules.words import say

SECRETS = ("howl", "last_call")
# The kind of entry that carries a creature's power, and each game's own effects.
KINDS = {"astellas": "technique", "bruxos": "power"}
HARM = {"astellas": PowerEffect("harm", "2", "vigor"), "bruxos": PowerEffect("harm", "1d4")}
HEALING = {"astellas": PowerEffect("heal", "1", "vigor"), "bruxos": PowerEffect("heal", "1")}
HIDE = {"astellas": PowerEffect("add_cover"), "bruxos": PowerEffect("bonus", "1", "armour_class")}
FELLING = {"astellas": ("set_score", {"score": "vigor", "value": "-50"}), "bruxos": ("deal_damage", {"amount": "99"})}


def powers_of(game, called):
    shaken, push = PowerEffect("condition", text="Shaken", rounds=2), PowerEffect("push", "3")
    return {
        "howl": Power(whom="area", radius=12, uses=1, effects=[shaken, HARM[game], push]),
        "thick_hide": Power(when="always", whom="self", effects=[HIDE[game]]),
        "shove": Power(when="hitting", effects=[push]),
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


def among(table):
    """Those in the fight who have his powers."""
    slot = table.game.powers.carriers[KINDS[table.game.key]].slot
    present = table.fight.present() if table.fight else ()
    return [who for who in present if "howl" in getattr(table.scene.characters[who].sheet, slot)]


def _do(chance, table, gm, command, **values):
    if not (bosses := [who for who in among(table) if table.game.can_fight(table.scene.characters[who])]):
        raise Refusal(say("Select someone first."))
    values |= {"who": chance.choice(bosses), "step": table.fight.step.id}
    execution.execute(gm, parse(table.game, command, values))


def howl(chance, table, gm):
    """The GM moves on at once, or another order would soon replace it."""
    kind = KINDS[table.game.key]
    _do(chance, table, gm, "declare", action=kind, **{kind: "howl"})
    with suppress(Refusal):
        execution.execute(gm, parse(table.game, "advance", {"step": table.fight.step.id}))


def fell_a_boss(chance, table, gm):
    command, values = FELLING[table.game.key]
    _do(chance, table, gm, command, **values)


# Left to chance, these would seldom happen in so short a play.
DEEDS = (howl, fell_a_boss)
