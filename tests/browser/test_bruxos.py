from playwright.sync_api import expect

from tests.browser.person import PHONE

GAME = "Bruxos & Bárbaros"


def test_a_fight_from_the_ambush_to_the_rout(serve, person):
    server = serve()
    gm = person().open(server.link).found("The ash road", GAME)
    invitation = gm.invitation()
    ana = person(PHONE).join(invitation, "Ana", "Ilo")
    bia = person(PHONE, language="pt-BR").join(invitation, "Bia", "Kara")
    gm.press("Start a fight")
    gm.recruit("Bandit chief")
    gm.recruit("Bandit", 3)
    gm.press("Surprised: Foes")
    gm.look("bruxos-muster")
    gm.press("Begin")

    # Round 1. The bandits are surprised: Ilo leaps from the balcony, and Kara lands a critical on their chief.
    ana.look("bruxos-phone-menu")
    ana.answers("Manoeuvre")
    ana(".offer[open] [name=words]").fill("I leap from the balcony")
    ana(".offer[open] [name=target]").select_option(label="Bandit 1")
    ana.look("bruxos-phone-manoeuvre")
    ana.answers("Declare")
    ana.sees("I leap from the balcony", ".sealed")
    assert not any("<q>I leap" in frame for other in (gm, bia) for frame in other.frames)
    server.will_roll([7], [4])
    bia.answers("Atacar")
    bia.look("bruxos-phone-attack")
    bia.answers("Chefe dos bandidos")
    gm.sees("I leap from the balcony", "#asks")
    expect(ana(".ladder .act > .count")).to_have_text(["9", "4"])
    gm.press("New terms")
    gm.look("bruxos-terms")
    gm.press("Leap from above")
    ana.look("bruxos-phone-ladder")

    # 6 + 1 + 2 for the leap + 2 for surprise hits; 4 + 3 damage; and he fails his Agility test and lands badly.
    server.will_roll([6], [4], [3], [6, 6, 5], [2], [3])
    gm.press("Call 9")
    ana.sees("11 against 11", "#stage")
    ana.sees("Bandit 1 falls, dying.", "#stage")
    expect(ana("#mine .resistance b")).to_have_text("5")
    ana.look("bruxos-phone-leap")

    server.will_roll([20], [3], [5])
    gm.press("Call 4")
    bia.sees("Kara: Acerto crítico", "#asks")
    bia("#asks [name=words]").fill("Desço a espada com tudo")
    bia.look("bruxos-phone-critical")
    bia.answers("Narrar")
    gm.sees("Desço a espada com tudo", "#asks")
    gm.look("bruxos-critical")
    server.will_roll([6])
    gm.press("Your whole weight", "#asks")
    gm.sees("Round 2", "#status")
    expect(gm.row("Bandit chief").get_by_label("Bandit chief: Blood")).to_have_value("6")
    ana.sees("Hurt", "#roster")

    # Round 2. The bandits wear Kara down, and then she and the chief fell each other at the same count.
    ana.answers("Attack", "Bandit 2")
    bia.answers("De novo")
    server.will_roll([8], [3], [3], [7], [6])
    gm("#orders-target").select_option(label="Kara")
    gm.press("Attack", "#orders")
    bia.sees("As ordens de 3 NPCs foram travadas antes da rolagem.", "#log")
    gm.look("bruxos-ladder")
    server.will_roll([2], [19], [6], [19], [6], [15], [6], [17], [8], [4], [2])
    gm.press("Let it run")
    for words in ("At the same moment", "Kara falls, dying.", "Bandit chief falls, dying."):
        ana.sees(words, "#stage")
    gm.sees("A leader or key member has fallen", "#prompts")
    gm.look("bruxos-morale")
    bia.look("bruxos-phone-countdown")
    server.will_roll([5, 4])
    gm.answers("Confirm")
    ana.sees("Routed: Bandit 2, Bandit 3.", "#stage")

    # Round 3. Ilo saves Kara, and has a free swing at a bandit who turns his back.
    bia.sees("Morre em 20 min", "#roster")
    server.will_roll([8], [5], [4])
    ana.answers("Give aid", "Kara")
    gm.sees("Flee", ".ladder")
    server.will_roll([4, 4, 4], [6], [7], [3])
    gm.press("Let it run")
    bia.sees("Kara sobrevive", "#stage")
    ana.sees("Extra attack", "#stage")
    ana.sees("Bandit 3 flees.", "#stage")
    expect(bia("#mine .luck b")).to_have_text("11")
    gm.look("bruxos-rescue")

    gm.press("End the fight")
    ana.sees("Victory: Party", "#stage")
    gm.look("bruxos-camp")
    gm.press("Rest an hour")
    bia.sees("Kara acorda.", "#stage")
    bia.tab("sheet")
    bia.sees("Perna esquerda", "#sheet")
    bia.look("bruxos-phone-sheet")
    server.will_roll([1, 2, 3])
    bia.press("Sorte, Fácil", "#sheet")
    bia.sees("6 contra 11", "#toasts")


def test_a_plain_round_of_four_players_and_twelve_npcs_takes_the_gm_few_clicks(serve, person):
    server = serve()
    gm = person().open(server.link).found("The ash road", GAME)
    invitation = gm.invitation()
    players = [person(PHONE).join(invitation, name, name) for name in ("Kara", "Ilo", "Maruk", "Sefa")]
    gm.press("Start a fight")
    gm.recruit("Cultist", 12)
    gm.press("Begin")

    for number, player in enumerate(players, 1):
        player.answers("Attack", f"Cultist {number}")
    gm.clicks = 0
    server.will_roll([5, 3, 2, 1], range(1, 11), [4, 8], [2] * 16)
    gm.press("Attack", "#orders")
    expect(gm(".ladder .act")).to_have_count(16)
    gm.look("bruxos-sixteen")
    gm.press("Let it run")
    gm.sees("Round 2", "#status")
    expect(gm("#stage details.bout")).to_have_count(16)
    gm.look("bruxos-sixteen-played")
    assert gm.clicks == 2
