"""A column for each field that an entry or a sheet asks for on its form."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, get_args, get_origin

from annotated_types import Interval

from combat.rules.catalogue import Entry, can_be_secret
from combat.rules.fields import Ask, OneOf, Refers, note_on
from combat.rules.game import Game
from combat.rules.layouts import ListLayout
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.spreadsheets import cells
from combat.transfer.spreadsheets.header import Heading
from combat.transfer.spreadsheets.names import RATING, Names
from combat.transfer.spreadsheets.spelling import fold_heading, in_every_language, is_portuguese
from combat.wording import show

LINE = 120
LAST = {"innate": 1, "secret": 2, "description": 3}


@dataclass(frozen=True)
class Column:
    heading: Heading
    annotation: Any
    ask: Ask
    default: Any
    tidy: Callable[[str], str]

    @property
    def field(self) -> str:
        return self.heading.field

    @property
    def _type(self) -> Any:
        return get_args(self.annotation)[0]

    def read(self, cell: str, names: Names) -> Any:
        cells.check_not_mangled(cell)
        refers = note_on(self.annotation, Refers)
        if cell and self.field == "name":
            return self._read_text(cell)  # even a dash
        if cells.is_blank(cell):
            if self.heading.is_required and not refers:
                raise Malformed(say("This cell must be filled in."))
            return self.default
        cell = self.tidy(cell)
        if refers:
            return self._read_names(cell, refers.kinds[0], names)
        if one_of := note_on(self.annotation, OneOf):
            return cells.read_option(cell, one_of.labels)
        if bounds := note_on(self.annotation, Interval):
            return cells.read_number(cell, bounds.ge, bounds.le)
        if self._type is bool:
            return cells.read_truth(cell)
        return self._read_text(cell)

    def _read_text(self, cell: str) -> str:
        text = cell if self.ask.length > LINE else " ".join(cell.split())
        if len(text) > self.ask.length:
            raise Malformed(say("“%(name)s” is too long: the limit is %(most)s.", name=text[:40], most=self.ask.length))
        return text

    def _read_names(self, cell: str, shape: type, names: Names) -> Any:
        if get_origin(self._type) is list:
            return list(dict.fromkeys(names.key_of(shape, item) for item in names.split(shape, cell)))
        if get_origin(self._type) is not dict:
            return names.key_of(shape, cell)
        bounds, ratings = note_on(get_args(self._type)[1], Interval), {}
        assert bounds
        for item in names.split(shape, cell):
            if not (rated := RATING.fullmatch(" ".join(item.split())[:100])) or not rated[1]:
                raise Malformed(say("“%(cell)s” needs a name and then a rating, as in “Bows 2”.", cell=item[:40]))
            if (key := names.key_of(shape, rated[1])) in ratings:
                raise Malformed(say("“%(name)s” is rated twice.", name=rated[1]))
            ratings[key] = cells.read_number(rated[2], bounds.ge, bounds.le)
        return ratings

    def plain(self, value: Any, names: Names) -> Any:
        """With names in place of keys."""
        if not note_on(self.annotation, Refers):
            return show(value) if isinstance(value, dict) else value
        if isinstance(value, dict):
            return {names.name_of(key): rating for key, rating in value.items()}
        return list(map(names.name_of, value)) if isinstance(value, list) else names.name_of(value)

    def write(self, value: Any, names: Names) -> str | int:
        value = self.plain(value, names)
        if one_of := note_on(self.annotation, OneOf):
            return show(one_of.labels[value])
        if isinstance(value, bool):
            return show(say("yes") if value else say("no"))
        if isinstance(value, dict):
            value = [f"{name} {rating}" for name, rating in value.items()]
        return ", ".join(value) if isinstance(value, list) else value


def shape_of(game: Game, layout: ListLayout) -> type:
    return game.kinds[layout.kind].shape if layout.kind else game.sheet


def columns_of(game: Game, layout: ListLayout) -> list[Column]:
    """The name comes first and the description last."""
    shape = shape_of(game, layout)
    blank = shape()
    annotations = {"name": Entry.__dataclass_fields__["name"].type} | {each.name: each.type for each in fields(shape)}
    columns = [
        Column(_heading(name, ask, layout), annotation, ask, getattr(blank, name, ""), layout.tidy.get(name, str))
        for name, annotation in annotations.items()
        if (ask := note_on(annotation, Ask)) and (name != "secret" or can_be_secret(blank))
    ]
    return sorted(columns, key=lambda column: LAST.get(column.field, 0))


def _heading(name: str, ask: Ask, layout: ListLayout) -> Heading:
    given = layout.headings.get(name, ())
    spellings = frozenset(map(fold_heading, (name, *given, *in_every_language(ask.label))))
    return Heading(name, given[is_portuguese()] if given else show(ask.label), spellings, name in layout.required)
