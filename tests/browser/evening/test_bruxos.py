"""A whole evening of Bruxos & Bárbaros, in the order in which it is played."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.evening import scenes
from tests.browser.evening.group import clicks

MISSES = (2, 3, 4)  # they fit every die, and hit nobody


def test_an_evening_goes_the_same_with_double_taps_on_a_slow_link(play_twice):
    stages = (
        the_players_arrive,
        partial(scenes.the_gm_prepares_an_ambush, archer="Arqueiro bandido", wolf="Lobo cinzento"),
        they_talk_and_roll_tests,
        a_brawl_with_a_wrong_target,
        partial(scenes.a_break_and_a_late_arrival, character="Sefa"),
        four_against_twelve,
        scenes.the_gm_reads_the_danger,
        the_ambush_on_the_map,
        a_roll_is_disputed,
        they_stop_and_resume,
        they_make_camp,
    )
    steady, shaky = play_twice("A estrada de cinzas", "Bruxos", stages)
    assert shaky == steady


def the_players_arrive(group):
    group.dice_show(*MISSES)
    scenes.the_players_arrive(group, "Kara", "Ilo", "Maruk")


def everyone_defends(group):
    for player in group.players.values():
        player.tab("fight")
        player.answers("Defender")


def they_talk_and_roll_tests(group):
    gm, ana, bia = group.gm, group.ana, group.players["Ilo"]
    scenes.they_talk(group, bia)
    gm.press("Ilo", "#ask-roll")
    gm.press("Pedir um teste", "#ask-roll")
    scenes.she_rolls_what_was_asked(group, bia)
    ana.sees("9 contra", "#log")
    ana.tab("sheet")
    ana.press("Força, Difícil", "#sheet")
    gm.sees("9 contra 16", "#log")
    ana.look("own-test")


def a_brawl_with_a_wrong_target(group):
    gm, ana = group.gm, group.ana
    scenes.six_bandits_turn_up(group)
    ana.answers("Atacar")
    ana.look("targets")
    ana.answers("Bandido 2")
    for character in ("Ilo", "Maruk"):
        group.players[character].answers("Defender")
    gm("#orders-target").select_option(label="Ilo")
    gm.press("Atacar", "#orders")
    ana.sees("→ Ilo", ".ladder")
    gm.look("wrong-target")
    gm.page.get_by_label("Voltar uma rodada").click()
    group.reaches(1, "declare")
    ana.sees("Bandido 2", ".sealed")
    gm("#orders-target").select_option(index=0)
    gm.press("Atacar", "#orders")
    gm.press("Rolar já")
    ana.sees("→ Maruk", ".ladder")
    ana.look("ladder")
    expect(gm("#log .undone").first).to_be_visible()
    gm.press("Deixar correr")
    group.reaches(2, "declare")


def four_against_twelve(group):
    gm, ana = group.gm, group.ana
    group.gm_sees_every_fighter(16)
    gm.look("four-against-twelve")
    with clicks(ana, 1):
        ana.answers("De novo")
    for character in ("Ilo", "Maruk", "Sefa"):
        group.players[character].answers("Defender")
    expect(gm(".fighter.awaited")).to_have_count(12)
    with clicks(gm, 0):
        gm.key("p")
        expect(gm(".ladder .act")).to_have_count(16)
        gm.look("gm-ladder")
        gm.key("l")
    group.reaches(3, "declare")
    gm.look("reveal")
    ana.look("phone-reveal")
    gm.press("Encerrar")
    gm.press("Descansar uma hora")
    gm.look("after-the-brawl")


def the_ambush_on_the_map(group):
    gm, ana, bia = group.gm, group.ana, group.players["Ilo"]
    gms = scenes.the_ambush_is_sprung(group, "declare")
    bia.answers("Mover no mapa")
    bias = Hands(bia).open()
    bias.tap(2, 4)
    bia.look("moving")
    bias.press("Mover e depois agir")

    gms.tap(*gms.place("Lobo cinzento 1"))
    gms.press("Dispensar o limite")
    gms.tap(0, 0)
    gm.look("waived")
    gms.press("Mover")
    ana.sees("Lobo cinzento 1", "#log")
    group.gm_sees_every_fighter(15)
    gm.look("map-orders")

    everyone_defends(group)
    expect(gm("[data-side=party] .fighter.awaited")).to_have_count(0)
    gm.key("p")
    expect(gm(".ladder .act")).to_have_count(15)
    gm.look("map-ladder")
    ana.look("map-phone-ladder")
    gm.key("l")
    group.reaches(2, "declare")
    bias.finds("Ilo", 2, 4)
    bias.finds("Lobo cinzento 1", 0, 0)
    gm.look("map-reveal")


def a_roll_is_disputed(group):
    gm, ana = group.gm, group.ana
    ana.tab("fight")
    ana("#stage .bout > summary").first.click()
    arithmetic = ana("#stage .bout[open] .steps").text_content()
    assert "Classe de Armadura" in arithmetic
    ana.look("arithmetic")
    gm.press("Dados e contas")
    gm("#log .bout > summary").first.click()
    expect(gm("#log .bout[open] .steps")).to_have_text(re.sub(r"\s+", " ", arithmetic))
    gm.look("gm-arithmetic")


def they_stop_and_resume(group):
    scenes.a_player_leaves_and_they_stop_in_mid_round(group, "Sefa")
    group.gm.key("p")
    group.gm.press("Deixar correr")
    group.reaches(3, "declare")


def they_make_camp(group):
    gm, ana = group.gm, group.ana
    gm.press("Encerrar", "#controls")
    ana.sees("Dia 1", "#camp")
    gm.look("camp")
    ana.look("phone-camp")
    gm.press("Passar a noite")
    ana.sees("Dia 2", "#camp")
    gm.look("morning")
