"""Between characters' rows and their careers and requests."""

from typing import Any

from combat import shapes
from combat.models import Campaign, Character
from combat.rules.advancement import HouseRules, Ladder
from combat.rules.careers import Career, Request
from combat.rules.differences import NAME, Plain
from combat.rules.games import ADVANCEMENTS
from combat.store.table import Table


def ladder_of(campaign: Campaign) -> Ladder:
    return Ladder(ADVANCEMENTS[campaign.game_key], shapes.load(HouseRules, campaign.advancement))


def career_of(row: Character) -> Career:
    return shapes.load(Career, row.career)


def keep_career(table: Table, who: str, career: Career) -> None:
    table.write({f"career:{who}": shapes.dump(career)})


def requests_of(row: Character) -> list[Request]:
    return [shapes.load(Request, each) for each in row.requests]


def request_of(row: Character, kind: str) -> Request | None:
    return next((each for each in requests_of(row) if each.kind == kind), None)


def waiting_request(row: Character, kind: str) -> Request | None:
    request = request_of(row, kind)
    return request if request and request.is_waiting else None


def is_newcomer(row: Character) -> bool:
    """He has been made, and has not been let into the party."""
    request = request_of(row, "new")
    return row.is_retired and request is not None and request.state != "approved"


def keep_request(table: Table, who: str, request: Request) -> None:
    """In place of any other of its kind."""
    table.write({f"requests:{who}": [*_others(table, who, request.kind), shapes.dump(request)]})


def drop_request(table: Table, who: str, kind: str) -> None:
    table.write({f"requests:{who}": _others(table, who, kind)})


def _others(table: Table, who: str, kind: str) -> list[Any]:
    return [each for each in table.rows[who].requests if each["kind"] != kind]


def plain_sheet(name: object, sheet: object) -> Plain:
    """A sheet with its character's name, which is edited with it."""
    return {NAME: name, **shapes.dump(sheet)}


def sheet_from(shape: type, plain: Plain) -> Any:
    return shapes.read(shape, {name: value for name, value in plain.items() if name != NAME})
