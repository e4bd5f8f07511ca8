"""A round of Bruxos & Bárbaros on the stage, and the card that ends the fight."""

from playwright.sync_api import expect

from tests.browser.skirmish import Skirmish

OVERFLOW = "(boards) => boards.scrollHeight - boards.clientHeight"
TOPS = "(blows) => blows.map((blow) => blow.getBoundingClientRect().top)"
# Adds up the waits that the beats ask for, which a busy machine cannot stretch.
TIMING = """() => {
    const wait = setTimeout;
    let asked = (window.lasted = 0);
    window.setTimeout = (then, ms) => wait(() => { asked = ms; then(); }, ms);
    document.addEventListener("reveal:beat", () => (window.lasted += asked));
}"""


def will_roll(server, *faces):
    """In place of those that are left."""
    (server.data / "faces").unlink()
    server.will_roll(faces)


def test_sixteen_fighters_fit_a_desk_from_the_ladder_to_the_card(serve, person):
    server = serve()
    fight = Skirmish(server, person, "bruxos", 16, languages=("pt-BR", "pt-BR"))
    gm, ana = fight.gm, fight.ana

    def all_fits(name):
        for someone, place in ((gm, "desk"), (ana, "phone")):
            someone.look(f"countdown-{name}-{place}")
            assert someone.illegible() == []
        assert gm(".boards").evaluate(OVERFLOW) == 0

    will_roll(server, *[6, 5, 4, 3, 2, 1] * 3)
    fight.takes_a_step()
    expect(gm(".ladder .portrait")).to_have_count(16)
    all_fits("ladder")
    will_roll(server, *[17, 2, 4, 3, 2, 5] * 40)
    fight.takes_a_step()
    fight.takes_a_step()
    assert gm("#stage details.bout").count() + gm(".ladder .act").count() == 16
    expect(gm(".countdown:visible")).to_have_count(1)
    all_fits("midway")
    fight.plays_a_round()
    expect(gm("#stage details.bout")).to_have_count(16)
    all_fits("played")
    own, others = (ana(f"#stage .bout{which}").evaluate_all(TOPS) for which in ("[data-own]", ":not([data-own])"))
    assert max(own) < min(others)
    gm("#stage .bout > summary").first.click()
    gm.sees("Classe de Armadura", "#stage .bout[open] .steps")

    will_roll(server, *[6, 5, 4, 3, 2, 1] * 3)
    fight.takes_a_step()
    ana.page.emulate_media(reduced_motion="no-preference")
    ana.page.evaluate(TIMING)
    will_roll(server, *[2] * 40)
    gm.press("Deixar correr")
    ana.sees("Rodada 3", "#status")
    expect(ana("body[data-before]")).to_have_count(0)
    assert 2_500 < ana.page.evaluate("lasted") < 4_500
    expect(ana("#stage .bout").last).to_have_css("opacity", "1")

    gm.press("Encerrar", "#controls")
    expect(ana("#stage .veteran img")).to_have_count(16)
    all_fits("card")
    expect(ana("#aftermath > *")).to_have_count(0)


def test_a_blow_is_announced_and_loot_outlasts_the_rest(serve, person):
    server = serve()
    fight = Skirmish(server, person, "bruxos", 3)
    gm, ana = fight.gm, fight.ana
    will_roll(server, 6, 4, 2)
    fight.takes_a_step()
    will_roll(server, 19, 8, 3, 3, 1, 1, 1)
    gm.press("Let it run")
    ana.sees("Kara wounds Bandit: −7 HP", "#announcer")
    gm.look("countdown-few-desk")
    ana.look("countdown-few-phone")

    fight.sends("deal_damage", who=gm.row("Bandit chief").get_attribute("id").removeprefix("fighter-"), amount="99")
    gm.press("End the fight", "#controls")
    ana.sees("Kara dealt the most damage: 7 HP.", "#stage")
    gm.look("countdown-victory-desk")
    ana.look("countdown-victory-phone")
    gm.press("Rest an hour", ".camp")
    ana.sees("An hour's rest.", "#stage")
    gm.press("Loot the fallen", "#aftermath")
    expect(ana("#loot .pile")).to_have_count(2)
    expect(gm("#aftermath > *")).to_have_count(0)
    gm.look("countdown-loot-desk")
    ana.look("countdown-loot-phone")
    assert gm.illegible() == ana.illegible() == []
