import pytest

from tests.notes.notebook import Notebook
from tests.web.cast import Cast


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture
def book(cast):
    return Notebook(cast)
