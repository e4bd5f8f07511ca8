"""Things and their amounts as a GM writes them: “3d6 gold”, “2 × Torch”, “Rope x2”."""

import re
from collections.abc import Mapping

from combat.rules.coins import coin_named
from combat.rules.inventory import LONGEST_WORDS, MOST_OF_ONE, Item
from combat.rules.notation.formula import Formula
from combat.rules.notation.parsing import parse
from combat.rules.refusals import Malformed
from combat.rules.searching import fold
from combat.rules.treasure import MOST_SORTS, Stock
from combat.rules.typed_text import one_line
from combat.rules.words import say

LONGEST_LINE = 1000  # that is searched for several things
DICE = r"\d{0,3}d(?:\d{1,4}|%)(?: ?[-+x×*] ?(?:\d{0,3}d\d{1,4}|\d{1,3}(?:[.,]000)+|\d{1,6})(?!\d)){0,3}"
AMOUNT = rf"{DICE}|\d{{1,3}}(?:[.,]\d{{3}})+|\d{{1,9}}"
LEADING = re.compile(rf"(?P<amount>{AMOUNT})(?: ?× ?| ?x | |(?=(?:gp|sp|cp|po|pp|pc)\b))(?P<name>.+)", re.IGNORECASE)
TRAILING = re.compile(rf"(?P<name>.+?)(?: x ?| ?× ?| \(x?(?=.*\)$))(?P<amount>{AMOUNT})\)?", re.IGNORECASE)
LABELLED = re.compile(rf"(?P<name>.+?): ?(?P<amount>{AMOUNT})", re.IGNORECASE)
MEASURE = re.compile(r"(m|cm|kg|g|l|ml|ft|lbs?|foot|feet|metres?|meters?|metros?|p[eé]s|litros?)\b", re.IGNORECASE)
BULLET = re.compile(r"^(?:[-*•–] (?:\[[ x]\] )?|\d{1,3}[.)] )")
SPACED_THOUSANDS = re.compile(r"^(\d{1,3}) (?=\d{3} )")
# Not inside brackets, as in “Purse (3 gold, 2 silver)”.
BETWEEN_THINGS = re.compile(r"(?:,? (?:e|and) |, |(?<!\d),|; ?|(?<=[^\W\d]) \+ )(?![^(]*\))")


def formula_of(dice: str) -> Formula:
    """In treasure, 2d6x5 multiplies. In chat it would explode."""
    return parse(re.sub("[.,]", "", re.sub("[xX×]", "*", dice)))


def stock_in(text: str, gear: Mapping[str, str]) -> list[Stock]:
    """One to a line. `gear` has the armoury's keys, by their folded names."""
    stock: list[Stock] = []
    for line in filter(None, (BULLET.sub("", one_line(each)) for each in text.splitlines())):
        stock += [stock_of(*_amount_and_name(thing, gear), gear) for thing in _things_in(line, gear)]
        if len(stock) > MOST_SORTS:
            raise Malformed(say("A container holds at most %(most)s sorts of thing.", most=MOST_SORTS))
    return stock


def _things_in(line: str, gear: Mapping[str, str]) -> list[str]:
    """A line is several things only if each has an amount or is a coin: “Bread and cheese” is one."""
    if len(line) > LONGEST_LINE or fold(line) in gear:
        return [line]
    pieces = BETWEEN_THINGS.split(line)
    is_a_list = all(coin_named(each) or _amount_and_name(each, gear)[1] != each for each in pieces)
    return pieces if is_a_list else [line]


def _amount_and_name(line: str, gear: Mapping[str, str]) -> tuple[str, str]:
    if len(line) > 2 * LONGEST_WORDS:  # it will be refused, and is slow to search
        return "1", line
    found = LEADING.fullmatch(SPACED_THOUSANDS.sub(r"\1", line)) or TRAILING.fullmatch(line)
    if not found and (label := LABELLED.fullmatch(line)) and coin_named(label["name"]):
        found = label
    if not found or fold(line) in gear or MEASURE.match(found["name"]):
        return "1", line
    return found["amount"], found["name"]


def stock_of(amount: str, name: str, gear: Mapping[str, str]) -> Stock:
    amount, item = one_line(amount), _item_named(one_line(name), gear)
    if re.fullmatch(DICE, amount, re.IGNORECASE) and len(amount) <= 40:
        formula_of(amount)
        return Stock(item, amount)
    if not re.fullmatch(r"\d{1,3}([.,]\d{3}){1,2}|\d{1,9}", amount):
        raise Malformed(say("“%(amount)s” is no amount. Write a number, or dice such as 3d6.", amount=amount[:40]))
    item.quantity = int(re.sub("[.,]", "", amount))
    if not 1 <= item.quantity <= MOST_OF_ONE:
        raise Malformed(say("An amount is from 1 to %(most)s, not %(amount)s.", most=MOST_OF_ONE, amount=amount))
    return Stock(item)


def _item_named(name: str, gear: Mapping[str, str]) -> Item:
    if coin := coin_named(name):
        return Item(coin=coin)
    if entry := gear.get(fold(name)) or gear.get(fold(name).removesuffix("s")):
        return Item(entry)
    if not name:
        raise Malformed(say("Type what to add."))
    if len(name) > LONGEST_WORDS:
        cause = say("“%(name)s…” is too long: the limit is %(most)s characters.", name=name[:30], most=LONGEST_WORDS)
        raise Malformed(cause)
    return Item(text=name)


def coins_written_as(item: Item) -> Item | None:
    """The coins that a free text stands for, such as “Gold coin” or “50 po”, if it is nothing else."""
    found = LEADING.fullmatch(one_line(item.text))
    amount, name = (found["amount"], found["name"]) if found else ("1", item.text)
    coin, digits = coin_named(name), re.sub("[.,]", "", amount)
    if coin is None or not digits.isdecimal() or not int(digits):
        return None
    return Item(coin=coin, quantity=int(digits) * item.quantity)
