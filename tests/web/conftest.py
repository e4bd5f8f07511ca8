from datetime import UTC, datetime

import pytest

from combat.commands.dice.real_dice import chance
from tests.web.cast import Cast
from tests.web.dungeon import HEROES, Dungeon


@pytest.fixture(autouse=True)
def real_chance_afterwards(monkeypatch):
    monkeypatch.setattr(chance, "source", chance.source)


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture(params=HEROES)
def dungeon(db, request):
    return Dungeon(request.param, "party")


@pytest.fixture
def open_ground(db):
    return Dungeon("astellas", "")


@pytest.fixture
def stopped_clock(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2040, 1, 1, tzinfo=UTC))
