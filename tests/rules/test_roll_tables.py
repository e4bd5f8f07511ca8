import pytest
from django.utils import translation

from combat.rules.coins import COINS, after_paying, fewest, split, worth
from combat.rules.refusals import Malformed
from combat.rules.roll_tables import read_rows
from combat.wording import show


def read(text):
    rows = read_rows(text)
    return rows.die.name, [(row.label, row.text) for row in rows.rows]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Nothing\n4-5 2d4 wolves\n6 3 bears",
        "\ufeffRumours\r\n\r\nd6\tResult\t\r\n1–3\tNothing\r\n4–5\t2d4\u00a0wolves\r\n6\t3 bears\r\n\t\r\n",
        "| 1d6 | Foe |\n|:--|---|\n| 1-3 | Nothing |\n| 4-5 | 2d4 wolves |\n| **6** | 3 bears |",
        "## Foes (D6)\n- 1-3: Nothing\n- 4-5: 2d4\nwolves\n- 6: 3 bears",
        "1 a 3. Nothing\n4 a 5) 2d4 wolves\n6. 3 bears",
        "1 - 3 - Nothing\n4 - 5 - 2d4 wolves\n6 - 3 bears\n",
        'd6;Foe\n1-3;Nothing\n"4-5";"2d4 wolves"\n6;3 bears',
        '```\n"d6"\t"Foe"\n"1-3"\t"Nothing"\n"4-5"\t"2d4\nwolves"\n"6"\t"3 bears"\n```',
        "Foe\td6\nNothing\t1-3\n2d4 wolves\t4-5\n3 bears\t6",
        "d6\tFoe\td6\tFoe\n1-3\tNothing\t6\t3 bears\n4-5\t2d4 wolves",
        "d6,Foe\n1-3,Nothing\n4-5,2d4 wolves\n6,3 bears",
        "d6\n3 or less Nothing\n4-5 2d4 wolves\n6+ 3 bears",
        "6. 3 bears\n1-3. Nothing\n4-5. 2d4 wolves",
    ],
)
def test_one_table_in_many_spellings(text):
    assert read(text) == ("d6", [("1–3", "Nothing"), ("4–5", "2d4 wolves"), ("6", "3 bears")])


@pytest.mark.parametrize(
    "text",
    [
        "2d6 wolves\n3 goblins\nA storm\n2 bears",
        "d4\n2d6 wolves\n3 goblins\nA storm\n2 bears",
        "Foes (1d4)\n* 2d6 wolves\n* 3 goblins\n* A storm\n* 2 bears",
        "Foes:\n2d6 wolves\n3 goblins\nA storm\n2 bears",
        "Foes\n- 2d6 wolves\n- 3 goblins\n- A storm\n- 2 bears",
        "1. 2d6 wolves\n1. 3 goblins\n1. A storm\n1. 2 bears",
        "1 - 2d6 wolves\n2 - 3 goblins\n3 - A storm\n4 - 2 bears",
        "1 2d6 wolves\n2 3 goblins\n3 A storm\n4 2 bears",
    ],
)
def test_a_count_of_foes_is_no_row_number(text):
    assert read(text) == ("d4", [("1", "2d6 wolves"), ("2", "3 goblins"), ("3", "A storm"), ("4", "2 bears")])


@pytest.mark.parametrize(
    "text, die, last",
    [
        ("01–05 A\n06–95 B\n96-00 C", "d100", "96–100"),
        ("d%\n01-99 A\n00 B", "d100", "100"),
        ("00-49 A\n50-99 B", "d100-1", "50–99"),
        ("1-9 A\n0 B", "d10", "10"),
        ("2-6 A\n7 B\n8-12 C", "2d6", "8–12"),
        ("2d6+1\n3-7 A\n8+ B", "2d6+1", "8–13"),
        ("d66\n11-36 A\n41-66 B", "d66", "41–66"),
    ],
)
def test_the_die_follows_the_header_or_the_numbers(text, die, last):
    name, rows = read(text)
    assert (name, rows[-1][0]) == (die, last)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("1-2 A\n5-6 B", "No row covers 3–4 on d6."),
        ("d8\n1-6 A\n7 B", "No row covers 8 on d8."),
        ("1 A\n2 B\n4 C", "No row covers 3 on d4."),
        ("1-3 A\n\n3-6 B", "Lines 1 and 3 both cover 3."),
        ("2d6\n1-6 A\n7-12 B", "Line 2: 2d6 cannot roll 1."),
        ("1-2 A\n6-3 B", "runs backwards"),
        ("2-0 or more: A", "runs backwards"),
        ("1. A\n2.", "Line 2 has a number and no result."),
        ("d6\nA\nB", "d6 needs 6 rows, and there are 2."),
        (" \n", "one to a line"),
        ("A\n" * 1001, "at most 1000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Malformed) as refused, translation.override("en"):
        read_rows(text)
    with translation.override("en"):
        assert cause in show(refused.value.cause)


def test_no_copper_is_made_or_lost_by_splitting_or_paying():
    for copper in range(0, 700, 7):
        for coins in (fewest(copper), {"silver": copper, "copper": 3}):
            for ways in range(1, 8):
                share, left = split(coins, ways)
                assert (worth(share), worth(left)) == divmod(worth(coins), ways)
            for key, coin in COINS.items():
                if worth(coins) >= 3 * coin.worth:
                    after = after_paying(coins, key, 3)
                    assert worth(after) == worth(coins) - 3 * coin.worth and min(after.values(), default=1) > 0
