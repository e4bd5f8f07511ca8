"""Powers that reach more than one, played from a phone and from the GM's orders."""

from tests.browser.person import PHONE

TEACHING = """
from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry
from combat.models import Seat
from combat.rules.astellas.techniques import Technique
from combat.rules.powers.power import Power, PowerEffect

gm = Seat.objects.get(role="gm", campaign__game_key="astellas")
shaken, wolves = PowerEffect("condition", text="Shaken", rounds=2), PowerEffect("call", "2", text="Wolf", npc="wolf")
for key, power in {
    "howl": Power(whom="area", radius=6, uses=1, effects=[shaken]),
    "pack": Power(when="falling", whom="self", effects=[wolves]),
    "volley": Power(whom="several", uses=2, effects=[PowerEffect("harm", "20", "vigor")]),
}.items():
    execution.execute(gm, EditEntry("technique", key, shapes.dump(Technique(key=key, name=key.title(), power=power))))
for row in gm.campaign.characters.all():
    if known := {"Torsten": ["howl", "pack"], "Nico": ["volley"]}.get(str(row.name)):
        execution.execute(gm, EditCharacter(row.key, {"techniques": known}))
"""


def test_a_howl_shakes_the_party_and_a_volley_fells_the_howler_whose_wolves_come(serve, person):
    server = serve("--demo")
    assert server.manage("shell", "-c", TEACHING).stderr == ""
    gm = person().open(server.link).is_connected()
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gm.press("End the fight")
    gm.press("Start a fight")
    gm.press("Torsten", "#muster")
    gm.recruit("Bandit")
    gm.press("Begin")

    gm.press("Torsten", "#roster")
    gm.press("Howl", "#sheet")
    gm.sees("As things stand, it reaches", "#sheet")
    gm.look("howl-menu")
    gm.press("Defend", "#orders-form")
    gm.press("More", "#orders-form")
    gm.press("Howl", "#orders-form")
    ana.press("Volley", "#prompts")
    for name in ("Torsten", "Bandit"):
        ana("#prompts").get_by_role("checkbox", name=name).check()
    ana.look("volley-menu")
    ana.answers("Use Volley")

    ana.sees("Torsten's fall sets off Pack.", "#stage")
    ana.sees("Nico is Shaken until the end of round 3.", "#stage")
    gm.sees("Wolf 2", "#roster")
    gm.sees("Shaken", "#roster")
    ana.look("howl-reveal-phone")
    gm.look("howl-reveal")
