from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE


def test_a_player_weighs_the_odds_on_a_phone(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    ana.answers("Attack")
    expect(ana(".dock .weapon[open] .odds.gist").first).to_contain_text("You hit 66%")
    ana(".dock .weapon[open] .with-odds summary").first.click()
    odds = ana(".dock .weapon[open] .odds.full").first
    expect(odds).to_be_visible()
    expect(odds).to_contain_text("If the two of you trade blows, you deal about 0.8 Vigor and 0.2 Health")
    expect(odds).to_contain_text("Defending instead")
    expect(odds.locator(".chance:nth-child(even)")).to_have_text(["Foe falls ≥0.6%", "You fall 2%"])
    ana.look("phone-odds")

    gm.row("Nico").get_by_label("Nico: Vigor").fill("1")
    gm.key("Enter")
    expect(odds.locator(".chance").last).to_have_text("You fall 100%")

    ana.tab("sheet")
    strength = ana(".ratings button").filter(has_text="Strength")
    strength.scroll_into_view_if_needed()
    expect(strength).to_contain_text("75%")
    ana("#sheet [name=difficulty]").fill("2")
    expect(strength).to_contain_text("62%")
    ana.look("phone-test-odds")

    gm.tab("tools")
    expect(gm("#ask-test .chance")).to_have_count(2)
    gm.look("desk-test-odds")
    gm.press("Show the odds")
    ana.tab("fight")
    expect(odds).to_be_hidden()
    expect(ana(".dock .weapon[open] .targets button").first).to_be_visible()


def test_the_gm_changes_one_proposal_and_accepts_the_rest_with_a_key(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    gm.recruit("Bandit archer")
    gm.recruit("Bandit", 2)
    gm.press("Temperaments")
    gm.press("Torsten", "#temperaments")
    gm("#temperament").select_option(label="Ruthless")
    gm.press("Apply", "#temperaments")
    expect(gm.row("Torsten").locator(".proposal")).to_have_attribute("title", "Proposed: Ruthless")
    expect(gm.row("Bandit archer").locator(".proposal")).to_contain_text("Shoot")
    gm.look("desk-proposals")

    gm.press("Bandit 2", "#roster")
    gm.sees("Bandit 2", "#sheet-head")
    gm.press("Defend", "#sheet")
    expect(gm(".proposal")).to_have_count(3)
    gm.key("p")
    expect(gm(".proposal")).to_have_count(0)
    for name, order in (("Torsten", "Attack → Nico"), ("Bandit archer", "Shoot → Vick"), ("Bandit 2", "Defend")):
        expect(gm.row(name).locator(".order")).to_contain_text(order)


def test_a_lone_newcomer_plays_the_demo_against_the_table(serve, person):
    server = serve("--demo")
    alone = person(PHONE).open(server.link).is_connected()
    alone.look("phone-proposals")
    alone.press("The table plays the NPCs")
    expect(alone(".dock .declaration")).to_have_count(2)
    alone.look("phone-alone")
    server.will_roll([6, 6, 6, 6], [1] * 12)
    for name in ("Nico", "Vick"):
        for words in ("Attack", "Torsten"):
            alone.press(words, f".dock .declaration:has(h2:text('{name}'))")
    alone.sees("Down, wounded", "#roster")
    expect(alone("#end-fight")).to_have_class("primary")


def test_the_odds_of_a_shot_follow_its_range_in_the_second_game(serve, person):
    server = serve()
    gm = person().open(server.link).found("The temple", "Bruxos")
    ana = person(PHONE, "pt-BR").join(gm.invitation(), "Ana", "Maruk")
    gm.press("Start a fight")
    gm.recruit("Bandit", 2)
    gm.press("Begin")
    ana.answers("Atacar")
    odds = ana(".dock .armed[open] .odds.gist").first
    expect(ana(".dock .armed[open] .odds.full").first).to_contain_text("Crítico 5%, erro crítico 5%.")
    near = int(odds.locator("b").inner_text().rstrip("%"))
    ana(".dock .armed[open] label:has([value=long])").click()
    expect(odds.locator("b")).to_have_text(f"{near - 20}%")
    ana.look("phone-bruxos-odds")
    ana.tab("sheet")
    ana("#sheet td button").first.scroll_into_view_if_needed()
    expect(ana("#sheet td button").first).to_contain_text("%")
    ana.look("phone-bruxos-test-odds")

    gm.look("desk-bruxos-proposals")
    gm.key("p")
    expect(gm.row("Bandit 2").locator(".order")).to_contain_text("Maruk")


def test_a_target_tapped_on_the_map_shows_the_chance_to_hit(serve, person):
    server = serve()
    gm = person().open(server.link).found("The salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gms = new_map(gm, name="Yard", columns=10, rows=8)
    gm.press("Show it to the table")
    anas = Hands(ana).open()
    anas.put("Nico", 2, 4)
    gm.press("Start a fight")
    gm.recruit("Torsten")
    gms.put("Torsten", 6, 4)
    gm.press("Begin")
    gm.sees("Closes in on Nico", "#roster")
    gm.key("p")
    gm.key("n")
    anas.finds("Torsten", 3, 4)
    anas.tap(3, 4)
    expect(ana("#map_bar button").filter(has_text="Attack: Axe")).to_contain_text("66%")
    ana.look("phone-map-odds")

    gm.page.goto(gm.page.url + "encounters/new/")
    gm.look("desk-encounter")
