import random

import pytest

from combat.notes.links import Link
from combat.notes.markdown import LiveParts, html_of, plain_html, plain_lines
from combat.notes.merging import merged
from combat.notes.passages import public_text, secret_lines, with_secrets_of


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("One\n\n> [!gm]\n> trap\n\nTwo", "One\n\nTwo"),
        ("One\n> [!GM]- trap\nlazy trap\n\nTwo", "One\n\nTwo"),
        ("> [!mestre] trap\n>\n> trap\n\nTwo", "Two"),
        ("One\n\n[!segredo] trap", "One"),
        ("```\n\n> [!gm] trap\n\n```", "```\n\n```"),
        ("- One\n  > [!gm] trap\n\n> [!gm] trap\n\nTwo", "- One\n\nTwo"),
        ("> [!read]\n> One\n> [!gm] trap\n> [!read] trap", "> [!read]\n> One"),
    ],
)
def test_the_gms_passages_leave_no_trace(text, public):
    assert public_text(text) == public


@pytest.mark.parametrize("seed", range(5))
def test_whatever_a_player_writes_the_secrets_stay_whole_and_hidden(seed):
    chance = random.Random(seed)
    plain = ["", "", "", " ", "one", "two", "> three", "```", "- four", "> [!read]"]
    for _ in range(400):
        full = "\n".join(chance.choices([*plain, "> [!gm] trap", "[!gm]"], k=chance.randrange(10)))
        lines = public_text(full).split("\n")
        for _ in range(chance.randrange(4)):
            at = chance.randint(0, len(lines))
            lines[at : at + chance.randrange(3)] = chance.choices(plain, k=chance.randrange(3))
        rewritten = with_secrets_of(full, typed := "\n".join(lines))
        assert secret_lines(rewritten) == secret_lines(full)
        assert public_text(rewritten) == typed, (full, typed)


def test_a_secret_stays_beside_its_paragraph():
    full = "Hall\n\n> [!gm] pit\n\nCrypt\n\n> [!gm] ghoul"
    assert with_secrets_of(full, "Gate\n\nHall\nwith a rug\n\nCrypt\n\nExit") == (
        "Gate\n\nHall\nwith a rug\n\n> [!gm] pit\n\nCrypt\n\n> [!gm] ghoul\n\nExit"
    )


@pytest.mark.parametrize(
    ("base", "stored", "typed", "joined"),
    [
        ("a red door", "a red oak door", "a red door, locked", "a red oak door, locked"),
        ("a red door", "a blue door", "a green door", "a green blue door"),
        ("a red door", "", "a red iron door", "iron "),
        ("Loot:", "Loot: a ring", "Loot: 🗡️ ação", "Loot: 🗡️ ação a ring"),
        ("we wen", "we wen\nI ha", "we went", "we went\nI ha"),
        ("Loot", "Loot\n- a ring", "Loot\n- a", "Loot\n- a\n- a ring"),
        ("Loot", "Loot so far", "Loot\n- a ring", "Loot so far\n- a ring"),
        ("A\n\nI saw ", "B\n\nI saw \n\nWe hid ", "A\n\nI saw it", "B\n\nI saw it\n\nWe hid "),
        ("a door", "Hall: a door creaks", "a door creaks", "Hall: a door creaks"),
    ],
)
def test_two_writers_keep_all_their_words(base, stored, typed, joined):
    assert merged(base, stored, typed) == joined


def test_what_is_sent_again_counts_once():
    assert merged("Loot", "Loot\n- a map\n- a ring", "Loot\n- a ring", is_resent=True) == "Loot\n- a map\n- a ring"


@pytest.mark.parametrize("his", ["The rain fell all day and all night", "> [!gm]\n> trap trap\n> trap trap trap trap"])
def test_two_who_type_at_the_end_of_a_page_keep_their_sentences_whole_and_the_secrets_hidden(his):
    hers = "We found a door of oak and iron"
    for seed in range(100):
        chance, stored = random.Random(seed), "Day one."
        whole = {"gm": f"{stored}\n\n{his}", "ana": f"{stored}\n\n{hers}"}
        sent = dict.fromkeys(whole, stored)
        while sent != whole:
            who = chance.choice(list(whole))
            base, sent[who] = sent[who], whole[who][: max(20, len(sent[who]) + chance.randrange(12))]
            if who == "gm":
                stored = merged(base, stored, sent[who])
            else:
                stored = with_secrets_of(stored, merged(base, public_text(stored), sent[who]))
            assert "trap" not in public_text(stored)
        assert his in stored and hers in public_text(stored)


def test_no_new_word_is_lost_in_a_long_page():
    chance, base = random.Random(1), [f"w{number % 300}" for number in range(8000)]

    def edited(mark):
        words = list(base)
        for number in range(30):
            at = chance.randrange(len(words))
            words[at:at] = [f"{mark}{number}"]
        return " ".join(words)

    joined = merged(" ".join(base), edited("ana"), edited("bia")).split()
    assert {f"{mark}{number}" for mark in ("ana", "bia") for number in range(30)} <= set(joined)


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[go](javascript:alert(1)) [go](../people/) [go](//example.com)",
        "![](https://example.com/a.png) ![<img>](data:image/png;base64,AA==)",
        "[[<img src=x>|<script>]]",
        "|a|\n|-:|\n|b|",
    ],
)
def test_nothing_in_a_page_runs_loads_or_leads_off_the_table(text):
    assert [each for each in ("<script", "<img", "<a ", "style=") if each in plain_html(text)] == []


def test_dice_and_links_are_found_in_text_but_not_in_code_or_addresses():
    live = LiveParts(link=lambda link: f"<{link.name}>", dice=lambda dice: f"<{dice}>")
    html = html_of("Takes 2d6 + 1, or d20. [[map: Crypt|here]] `3d6` [1d4](https://a.example/) 3d60 1d6-2d4", live)
    assert "Takes <2d6 + 1>, or <d20>. <Crypt> <code>3d6</code>" in html
    assert 'rel="noreferrer">1d4</a> 3d60 <1d6>-<2d4>' in html


def test_a_link_is_tried_as_it_is_written_before_it_is_taken_apart():
    assert Link.read("Tumba/Salão#Altar|aqui").spellings == ["tumba/salao#altar", "tumba/salao", "salao"]
    assert (Link.read("Encontro: Lobos").kind, Link.read("Act 1: Lobos").kind) == ("encounter", "")


def test_plain_lines_keep_words_and_drop_marks():
    assert plain_lines("# Hall\n**Cold** & [[Crypt|dark]]\nwet\n\n- one\n- <two>") == [
        "Hall",
        "Cold & dark",
        "wet",
        "one",
        "<two>",
    ]
