"""A whole evening of Astellas, in the order in which it is played."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.evening import scenes
from tests.browser.evening.group import clicks

SCRAPES = (4, 1, 2, 3, 4, 2, 1, 5, 1, 3, 2)


def test_an_evening_goes_the_same_with_double_taps_on_a_slow_link(play_twice):
    stages = (
        partial(scenes.the_players_arrive, anas="Nico", bias="Vick", caios="Iara"),
        partial(scenes.the_gm_prepares_an_ambush, archer="Bandido arqueiro", wolf="Lobo"),
        they_talk_and_roll_tests,
        a_brawl_with_a_wrong_target,
        partial(scenes.a_break_and_a_late_arrival, character="Bento"),
        four_against_twelve,
        scenes.the_gm_reads_the_danger,
        the_ambush_on_the_map,
        a_roll_is_disputed,
        they_stop_and_resume,
        they_make_camp,
    )
    steady, shaky = play_twice("A estrada do sal", "Astellas", stages)
    assert shaky == steady


def they_talk_and_roll_tests(group):
    gm, ana, bia = group.gm, group.players["Nico"], group.players["Vick"]
    group.dice_show(5, 1, 2)
    scenes.they_talk(group, bia)
    gm("#ask-trait").select_option(label="Percepção")
    gm.press("Vick", "#ask-test")
    gm.press("Pedir", "#ask-test")
    scenes.she_rolls_what_was_asked(group, bia)
    ana.sees("Percepção", "#log")
    ana.press("Força")
    gm.sees("Força", "#log")
    ana.look("own-test")


def a_brawl_with_a_wrong_target(group):
    gm, ana = group.gm, group.players["Nico"]
    group.dice_show(*SCRAPES)
    scenes.six_bandits_turn_up(group)
    ana.answers("Atacar")
    ana.look("targets")
    ana.answers("Bandido 2")
    for character in ("Vick", "Iara"):
        group.players[character].answers("Defender")
    gm.sees("6 ", "#status")
    gm("#orders-target").select_option(label="Vick")
    gm.press("Atacar", "#orders")
    ana.sees("Vick", "#stage")
    gm.look("wrong-target")
    gm.page.get_by_label("Voltar uma rodada").click()
    group.reaches(1, "declare")
    gm.look("rewound")
    ana.sees("Bandido 2", ".sealed")
    gm("#orders-target").select_option(index=0)
    gm.press("Atacar", "#orders")
    gm.press("Rolar já")
    expect(ana("#stage .bout").filter(has_text="Iara").filter(has_text="Bandido").first).to_be_visible()
    expect(gm("#log .undone").first).to_be_visible()
    group.chooses_until(2, lambda: gm.key("p"))


def four_against_twelve(group):
    gm, ana = group.gm, group.players["Nico"]
    group.gm_sees_every_fighter(16)
    gm.look("four-against-twelve")
    with clicks(ana, 1):
        ana.answers("De novo")
    for character in ("Vick", "Iara", "Bento"):
        group.players[character].answers("Defender")
    expect(gm(".fighter.awaited")).to_have_count(12)
    before = gm.clicks
    gm.press("Aceitar as propostas")
    gm.sees("Rodada 2", "#stage")
    group.chooses_until(3, lambda: gm.press("Aceitar as propostas"))
    assert gm.clicks - before <= 3
    gm.look("reveal")
    ana.look("phone-reveal")
    gm.press("Encerrar")
    gm.press("Descanso curto")
    gm.look("after-the-brawl")


def the_ambush_on_the_map(group):
    gm, ana = group.gm, group.players["Nico"]
    gms = scenes.the_ambush_is_sprung(group, "move")
    ana.answers("Para onde")
    anas = Hands(ana).open()
    anas.tap(7, 8)
    ana.look("moving")
    anas.press("Mover para cá")
    gms.drag(gms.place("Lobo 1"), (1, 2))
    gm.look("too-far")
    gms.press("Dispensar o limite e mover")
    for character in ("Vick", "Iara", "Bento"):
        group.players[character].answers("Encerrar o movimento")
    group.gm_sees_every_fighter(15)
    gm.look("map-moves")

    with clicks(gm, 0):
        gm.key("p")
        group.reaches(1, "declare")
        anas.finds("Lobo 1", 1, 2)
        ana.tab("sheet")
        expect(ana("#nudge")).to_have_text("O que Nico faz?")
        ana.look("map-declaring")
        group.gm_sees_every_fighter(15)
        gm.look("map-orders")
        ana.press("O que Nico faz?", ".tabs")
        for player in group.players.values():
            player.answers("Defender")
        expect(gm(".fighter.awaited")).to_have_count(11)
        gm.key("p")
        expect(ana("#stage .exchange")).to_be_in_viewport()
        gm.sees("Rodada 1", "#stage")
        group.chooses_until(2, lambda: gm.key("p"))
    gm.look("map-reveal")
    ana.look("map-phone-reveal")


def a_roll_is_disputed(group):
    gm, ana = group.gm, group.players["Nico"]
    ana.press("Nico", "#stage")
    ana.sees("Parada de dados", "#stage .bout[open]")
    ana.look("arithmetic")
    gm.press("Dados e contas")
    gm.press("Nico", "#log .exchange")
    arithmetic = ana("#stage .bout[open] .steps").first.text_content()
    expect(gm("#log .bout[open] .steps").first).to_have_text(re.sub(r"\s+", " ", arithmetic))
    gm.look("gm-arithmetic")


def they_stop_and_resume(group):
    gm = group.gm
    gm.key("n")
    scenes.a_player_leaves_and_they_stop_in_mid_round(group, "Bento")
    gm.key("p")
    gm.sees("Rodada 2", "#stage")
    group.chooses_until(3, lambda: gm.key("p"))


def they_make_camp(group):
    gm, ana = group.gm, group.players["Nico"]
    gm.press("Encerrar", "#controls")
    ana.sees("Acampamento, dia 1")
    gm.look("camp")
    ana.look("phone-camp")
    gm.press("Passar a noite")
    ana.sees("Acampamento, dia 2")
    gm.look("morning")
