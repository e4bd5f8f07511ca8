"""How two versions of a sheet, an entry or the rulings differ, and the words for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, is_dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, get_args

from typing_extensions import TypedDict

from combat.rules.catalogue import Catalogue, Entry
from combat.rules.fields import Ask, OneOf, Refers, note_on, referring_fields
from combat.rules.prose import Span, Words, bold, bracketed, labelled, listed, quoted, spaced
from combat.rules.words import Text, say

NAME = "name"  # a character's is kept beside his sheet, and is compared with it
POWER = "power"  # an entry's, which is told as a sentence
NOTHING = "—"
Plain = dict[str, Any]  # a dataclass as it is stored


@dataclass
class Difference:
    """With a `key`, it is about one entry: its rating, or whether a list holds it."""

    field: str
    before: Any
    after: Any
    key: str = ""


class Line(TypedDict):
    """A difference with names in place of keys, so that it reads the same after an entry is renamed."""

    field: str
    entry: Text
    before: Any
    after: Any


def differences(shape: type, before: Plain, after: Plain) -> list[Difference]:
    found = []
    for name, new in after.items():
        old = before[name]
        if name in referring_fields(shape) and not isinstance(new, str):
            of_keys = [Difference(name, _held(old, key), _held(new, key), key) for key in dict.fromkeys([*old, *new])]
            found += [each for each in of_keys if each.before != each.after]
        elif old != new:
            found.append(Difference(name, old, new))
    return found


def _held(entries: list[str] | dict[str, int], key: str) -> bool | int | None:
    return key in entries if isinstance(entries, list) else entries.get(key)


def value_in(data: Plain, difference: Difference) -> Any:
    whole = data.get(difference.field)
    return _held(whole, difference.key) if difference.key and isinstance(whole, list | dict) else whole


def applied(data: Plain, changes: Iterable[Difference]) -> Plain:
    """Whatever else has changed in `data` since they were found stays as it is."""
    data = dict(data)
    for change in changes:
        if change.field in data:
            data[change.field] = _with(data[change.field], change)
    return data


def added(data: Plain, gains: Iterable[Difference]) -> Plain:
    """Like `applied`, but a number that has changed meanwhile rises from where it now is."""
    for gain in gains:
        now, after = value_in(data, gain) or 0, gain.after
        if all(type(each) is int for each in (now, gain.before or 0, after)):
            after += now - (gain.before or 0)
        data = applied(data, [Difference(gain.field, now, after, gain.key)])
    return data


def _with(whole: Any, change: Difference) -> Any:
    if change.key and isinstance(whole, list):
        if change.after:
            return list(dict.fromkeys([*whole, change.key]))
        return [key for key in whole if key != change.key]
    if change.key and isinstance(whole, dict):
        return {key: each for key, each in {**whole, change.key: change.after}.items() if each is not None}
    return change.after


def keys_in(shape: type, change: Difference) -> list[str]:
    """Those of the armoury's entries that it names."""
    refers = referring_fields(shape).get(change.field)
    if refers is None:
        return []
    named = [change.key] if change.key else [change.before, change.after]
    return [str(key) for key in named if key and str(key) not in (refers.besides or {})]


def lines_of(shape: type, changes: Iterable[Difference], known: Catalogue) -> list[Line]:
    """A change that names an entry which is not known is left out."""
    lines = []
    for change in changes:
        keys = keys_in(shape, change)
        names = {each.key: each.name for each in known.pick(Entry, keys)}
        if names.keys() != set(keys):
            continue
        before, after = change.before, change.after
        if names and not change.key:
            before, after = names.get(str(before), before), names.get(str(after), after)
        lines.append(Line(field=change.field, entry=names.get(change.key, ""), before=before, after=after))
    return lines


def _annotation(shape: Any, name: str) -> Any:
    found = shape.__dataclass_fields__.get(name)
    return found.type if found else None


def is_asked(shape: type, name: str) -> bool:
    return name in (NAME, POWER) or note_on(_annotation(shape, name), Ask) is not None


def label_for(shape: type, name: str) -> Words:
    if ask := note_on(_annotation(shape, name), Ask):
        return ask.label
    return say("Name") if name == NAME else name


def in_words(shape: type, line: Line) -> Span:
    label, before, after = label_for(shape, line["field"]), line["before"], line["after"]
    if line["entry"] and isinstance(after, bool):
        return labelled(label, "+" if after else "−", bold(line["entry"]))
    if line["entry"]:
        return spaced(line["entry"], str(before or 0), "→", bold(str(after or 0)))
    if row_shape := _row_shape(shape, line["field"]):
        return labelled(label, listed(_changed_rows(row_shape, before, after), " · "))
    if not (_is_simple(before) and _is_simple(after)):
        return labelled(label, say("changed"))
    return labelled(label, _value(shape, line["field"], before), "→", bold(_value(shape, line["field"], after)))


def _row_shape(shape: type, name: str) -> Any:
    """For a field that is a list of dataclasses."""
    listing = getattr(_annotation(shape, name), "__origin__", None)
    return next((each for each in get_args(listing) if is_dataclass(each)), None)


def _changed_rows(shape: type, before: list[Plain], after: list[Plain]) -> Iterator[Span]:
    """Rows that have only moved up or down, to make room for others, are not told."""
    olds, news = ([repr(sorted(row.items())) for row in rows] for rows in (before, after))
    matcher = SequenceMatcher(a=olds, b=news, autojunk=False)
    for how, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        pairs = zip_longest(before[old_from:old_to], after[new_from:new_to]) if how != "equal" else ()
        for place, (old, new) in enumerate(pairs, new_from + 1):
            if old and new:
                cells = [Line(field=name, entry="", before=old.get(name), after=new[name]) for name in new]
                edits = listed(in_words(shape, each) for each in cells if each["before"] != each["after"])
                yield spaced(say("Row %(number)s", number=place), bracketed(edits))
            else:
                yield spaced("+" if new else "−", bracketed(_whole_row(shape, new or old)))


def _whole_row(shape: type, row: Plain) -> Span:
    return listed(
        as_it_is(shape, Line(field=name, entry="", before=None, after=row[name])) for name in row if row[name]
    )


def as_it_is(shape: type, line: Line) -> Span:
    """For a new sheet, which has no before."""
    if line["entry"]:
        return spaced(line["entry"], None if line["after"] is True else bold(str(line["after"])))
    after = _value(shape, line["field"], line["after"]) if _is_simple(line["after"]) else say("changed")
    return labelled(label_for(shape, line["field"]), bold(after))


def _is_simple(value: object) -> bool:
    if isinstance(value, dict):
        return "en" in value and all(isinstance(each, str) for each in value.values())
    return not isinstance(value, list)


def _value(shape: type, name: str, value: Any) -> Words:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if value in (None, ""):
        return NOTHING
    if isinstance(value, int | float):
        return str(value)
    annotation = _annotation(shape, name)
    if one_of := note_on(annotation, OneOf):
        return one_of.labels.get(str(value), value)
    if refers := note_on(annotation, Refers):
        return (refers.besides or {}).get(str(value), value)
    return quoted(value)
