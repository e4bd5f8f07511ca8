"""The parts of an evening that go alike in both games."""

from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.evening.group import clicks, recruit


def the_players_arrive(group, anas, bias, caios):
    ana = group.seats("Ana", anas)
    expect(ana("#sheet-head h2")).to_be_in_viewport()
    assert ana.clicks == 2
    ana.look("sheet")
    group.seats("Bia", bias)
    group.seats("Caio", caios, is_slow=True)
    expect(group.gm(".presence.online")).to_have_count(3)
    group.gm.look("party")


def the_gm_prepares_an_ambush(group, archer, wolf):
    gm, hands = group.gm, group.starts_a_map("O vau", 18, 16)
    for tool, start, end in (
        ("room", (12.0, 1.0), (17.0, 5.0)),
        ("door", (12.0, 3.0), (12.0, 4.0)),
        ("rough", (7, 11), (9, 14)),
    ):
        hands.take_up(tool)
        hands.drag(start, end)
    hands.take_up("move")
    for x, side in ((4, "Grupo"), (11, "Inimigos")):
        hands.tap(x, 8)
        hands.press(f"Entrada de: {side}")
    hands.tap(15, 12)
    gm("#ambush-count").fill("2")
    gm("#ambush-who").select_option(label=archer)
    gm.look("hiding-archers")
    hands.press("Escondê-los aqui")
    gm.press("Fechar", ".draft")

    gm.menu("Encontros")
    gm.press("Novo encontro")
    gm("[name=name]").fill("Pedágio no vau")
    gm("[name=map]").select_option(label="O vau")
    for row, (template, count) in enumerate((("Bandido", "8"), (wolf, "2"))):
        gm(f"[name='template.{row}']").select_option(label=template)
        gm(f"[name='count.{row}']").fill(count)
    gm("[name='is_waiting.1']").check()
    gm.look("encounter")
    gm.press("Salvar")
    gm.press("Qual é o perigo?", "article")
    gm("[name=fights]").select_option("200")
    gm.press("Simular", "#variation")
    expect(gm(".simulation")).to_have_count(1)
    group.danger, group.archer, group.wolf = gm.page.url, archer, wolf
    group.back_to_the_table()


def the_gm_reads_the_danger(group):
    """After the brawl, since the simulator gives way to play."""
    group.gm.open(group.danger)
    expect(group.gm(".simulation[data-state=done]")).to_be_visible(timeout=180_000)
    group.gm.look("danger")
    group.back_to_the_table()


def they_talk(group, player):
    group.talks(group.gm, "Há fumaça atrás da colina.")
    group.talks(player, "Vou dar uma olhada.")
    group.gm.sees("Vou dar uma olhada.", "#log")
    player.look("chat")
    group.gm.tab("tools")


def she_rolls_what_was_asked(group, player):
    player("#nudge").click()
    player.look("asked-for-a-test")
    group.gm.look("asking-for-a-test")
    player.answers("Rolar")
    group.gm.tab("log")


def six_bandits_turn_up(group):
    gm = group.gm
    with clicks(gm, 6):
        gm.press("Iniciar combate")
        recruit(gm, "Bandido", 6)
        gm.look("muster")
        gm.press("Começar")
    group.reaches(1, "declare")
    expect(group.ana("h1")).to_be_in_viewport()
    group.ana.look("declaring")


def a_break_and_a_late_arrival(group, character):
    gm = group.gm
    with group.phones_locked():
        recruit(gm, "Bandido", 6)
        gm.sees("Bandido 12", "#roster")
        expect(group.ana.row("Bandido 12")).to_have_count(0)
    for player in group.players.values():
        expect(player.row("Bandido 12")).to_have_count(1, timeout=40_000)
    davi = group.seats("Davi", character)
    davi.look("late")
    gm.look("late-gm")
    gm.press(character, "#muster")
    davi.sees(f"O que {character} faz?")


def the_ambush_is_sprung(group, first_step):
    """The reinforcements come, and one of the two archers shows himself. Returns the GM's hands on the map."""
    gm, ana = group.gm, group.ana
    gm.tab("prep")
    gm("#prep-encounters li").filter(has_text="Pedágio no vau").get_by_role("button").click()
    gm.tab("log")
    gm.look("map-muster")
    gm.press("Começar", "#controls")
    group.reaches(1, first_step)
    ana.look("map-first-step")
    gm.press("Pôr em cena")
    ana.sees(f"{group.wolf} 2", "#roster")
    assert not any(group.archer in frame for frame in ana.frames)
    hands = Hands(gm).open()
    hands.tap(15, 12)
    gm.look("archer")
    hands.press("Revelar")
    gm.key("Escape")
    ana.sees(group.archer, "#roster")
    return hands


def a_player_leaves_and_they_stop_in_mid_round(group, character):
    ana = group.ana
    group.reaches(2, "declare")
    group.leaves(character)
    ana.tab("fight")
    ana.answers("Defender")
    ana.sees("Defender", ".sealed")
    group.restarts_the_server()
    ana.sees("Defender", ".sealed")
    group.gm.look("resumed")
    for player in list(group.players.values())[1:]:
        player.answers("Defender")
    expect(group.gm("[data-side=party] .fighter.awaited")).to_have_count(0)
