"""A round's results say who did what to whom, and add up to what really changed."""

import re
from collections import Counter

import pytest
from django.template.loader import render_to_string
from markupsafe import Markup

from combat import shapes
from combat.narration.events import tell
from combat.narration.text import as_line
from combat.rules.astellas.techniques import Clause, Effect
from combat.rules.astellas.terms import SCORES
from combat.wording import speaking
from tests.rules.astellas.playing import MISS, Fight, attack, defend, do, foe, hero, shoot
from tests.rules.astellas.test_random_fights import play_out, random_fight


def stored(play):
    return shapes.dump([event for event in play.events if event.kind == "exchange"][-1])


def as_of_old(event):
    for deed in event["facts"]["exchange"]["deeds"].values():
        del deed["landings"]
    return event


def results(event, language="en"):
    with speaking(language):
        lines = tell("astellas", event).paragraphs
        return [as_line(each) for each in lines if not each.is_heading and each.style != "rolls"]


def said(fight, language="en"):
    return results(stored(fight.play), language)


def on_stage(event):
    with speaking("en"):
        return render_to_string("table/stage.html", {"game": "astellas", "events": [event], "number": 1, "faces": {}})


def effect(name, **clause):
    return Effect(key=name, name=name, unlocked_by=4, clauses=[Clause(**clause)])


def test_the_duel_of_the_rules():
    fight = Fight(
        Nico=hero(dice=4, weight=1, effects=[effect("Hook", does="loosen_shield")]), Torsten=foe(shield=1, weight=2)
    )
    fight.round(Nico=attack("Torsten", 5, 4, 4, 3), Torsten=attack("Nico", 5, 5, 2))
    assert said(fight, "pt-br") == [
        "Nico cansa Torsten: −2 Vigor · afrouxa o escudo",
        "Torsten fere Nico: −1 Saúde",
        "Nico gasta 1 Vigor (Peso)",
        "Torsten gasta 2 Vigor (Peso)",
    ]


def test_a_fall_follows_the_blows_and_equal_costs_share_a_sentence():
    fight = Fight(ana=hero(), orc=foe(weight=1), rat=foe(weight=1))
    fight.round(ana=defend(*MISS), orc=attack("ana", 6, 4, 1), rat=attack("ana", 5, 5, 1))
    assert said(fight) == [
        "orc badly wounds ana: −1 Vigor, Wound 3",
        "rat hurts ana: −2 Health",
        "orc and rat spend 1 Vigor each (Weight)",
        "ana falls from the wound: −1 Morale",
    ]


def test_nobody_is_said_to_take_more_than_there_was():
    fight = Fight(ana=hero(now={"vigor": 2}), orc=foe(), rat=foe())
    fight.round(ana=defend(*MISS), orc=attack("ana", 4, 4, 4), rat=attack("ana", 4, 1, 1))
    assert said(fight)[:2] == ["orc tires ana: −2 Vigor", "rat hits ana, who has no more Vigor to lose"]


def test_the_injury_that_becomes_a_wound_is_the_worst_one():
    fight = Fight(ana=hero(now={"health": 2}), orc=foe(), rat=foe(dice=4))
    fight.round(ana=defend(*MISS), orc=attack("ana", 5, 1, 1), rat=attack("ana", 5, 1, 1, 1))
    assert said(fight)[:2] == ["orc hurts ana: −1 Health", "rat badly wounds ana: −1 Health, Wound 4"]


@pytest.mark.parametrize("age", [lambda event: event, as_of_old])
def test_an_effect_counts_for_whoever_used_it(age):
    scare, daze = effect("Scare", does="damage", score="morale"), effect("Daze", does="lose_dice", amount=2)
    fight = Fight(ana=hero(), orc=foe(effects=[daze]), rat=foe(effects=[scare]))
    fight.round(ana=defend(*MISS), orc=attack("ana", 4, 1, 1), rat=attack("ana", 4, 1, 1))
    assert results(age(stored(fight.play))) == [
        "orc tires ana: −1 Vigor · Daze (−2d6)",
        "rat tires ana: −1 Vigor, −1 Morale · Scare",
    ]


def test_a_stray_shot_is_the_shooters_doing():
    fight = Fight(ana=hero(), bia=hero(bow=3), orc=foe())
    fight.round(ana=attack("orc", *MISS), orc=defend(*MISS), bia=shoot("orc", 4, 4, 1, 5, weapon="bia.bow"))
    assert said(fight) == ["bia tires orc: −2 Vigor", "bia hurts ana: −1 Health (Stray shot)", "ana hits nobody."]
    strikes = re.findall(
        r'data-strike="(.*?)" data-how="(\w+)"( data-lands)? data-beat="damage"', on_stage(stored(fight.play))
    )
    assert strikes == [("ana orc", "melee", ""), ("bia orc", "shot", " data-lands"), ("bia ana", "shot", " data-lands")]


def test_the_scene_is_told_what_others_took_from_each():
    fight = Fight(ana=hero(weight=1), orc=foe(), rat=foe())
    fight.round(ana=attack("orc", *MISS), orc=attack("ana", 6, 4, 1), rat=attack("ana", 4, 1, 1))
    losses = re.findall(r'data-loss="(\w+)" data-icon="(\w+)" data-amount="(.*?)"', on_stage(stored(fight.play)))
    assert losses == [("ana", "zap", "−2"), ("ana", "bandage", "3")]


def test_misses_breath_and_doing_nothing_are_told_too():
    fight = Fight(ana=hero(), bia=hero(now={"vigor": 7}), cid=hero(), orc=foe(), rat=foe())
    fight.round(ana=attack("orc", *MISS), orc=defend(*MISS), bia=do("catch_breath"), cid=defend(), rat=defend())
    assert said(fight) == ["ana hits nobody.", "bia regains 1 Vigor (Constitution)", "cid and rat only defend."]


def test_a_round_that_stops_says_why_and_tells_no_result():
    fight = Fight(ana=hero(weight=1), orc=foe(), rat=foe())
    fight.roll(ana=attack("orc", 5, 1, 1), orc=attack("ana", 5, 1, 1), rat=attack("ana", 5, 1, 1))
    html = on_stage(stored(fight.play))
    assert "Waiting for a choice: Whose die cancels?" in Markup(html).striptags()
    assert not re.search("data-loss|data-lands|spends", html)


def read_back(lines):
    """What a reader would add up, by fighter and score."""
    sums = Counter()
    for line in lines:
        if own := re.fullmatch(r"(.+) (spends?|loses|regains) (\d+) (\w+) .*", line):
            for who in re.split(", | and ", own[1]):
                sums[who, own[4].lower()] += int(own[3]) * (1 if own[2] == "regains" else -1)
        elif blow := re.match(r"\w+ (?:badly wounds|hurts|tires|shakes|helps) (\w+): |(\w+) falls from .*: ", line):
            who = blow[1] or blow[2]
            for amount, score in re.findall(r"([−+]\d+) (Vigor|Health|Morale)", line):
                sums[who, score.lower()] += int(amount.replace("−", "-"))
            sums[who, "wounds"] += len(re.findall(r"Wound \d", line))
    return sums


def standing(scene):
    conditions = {who: each.condition for who, each in scene.characters.items()}
    scores = {(who, score): getattr(each, score) for who, each in conditions.items() for score in SCORES}
    return Counter(scores | {(who, "wounds"): len(each.wounds) for who, each in conditions.items()})


@pytest.mark.parametrize("seed", range(40))
def test_the_sentences_add_up_to_what_each_really_lost(seed):
    scene, play = random_fight(seed)
    before, number = standing(scene), scene.fight.round
    for _ in play_out(scene, play, seed):
        if scene.fight.round > number:
            changed, event = standing(scene), stored(play)
            changed.subtract(before)
            lines = results(event)
            assert read_back(lines) == changed
            assert not [line for line in lines if " loses " in line and "contest" not in line]  # each has its author
            if seed < 4:
                drawn = Markup(on_stage(event).partition("data-announce")[0]).striptags()
                assert [line for line in lines if line not in drawn] == []
            assert read_back(results(as_of_old(event))) == changed
        before, number = standing(scene), scene.fight.round
        play.events.clear()
