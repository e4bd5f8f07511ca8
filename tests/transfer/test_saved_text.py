import pytest

from combat.transfer.envelope import read_saved_json
from combat.transfer.saved_text import saved_text
from combat.transfer.spreadsheets.grids import grids_in_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["½ a €", "16×16", "—", "Poção", "“x” — y…", ""])
def test_symbols_and_short_texts_are_read_as_they_were_saved(text, encoding):
    assert saved_text(text.encode(encoding)).text == text


def test_a_spreadsheet_and_a_characters_file_keep_their_symbols():
    assert grids_in_file("½ a €".encode())[0].rows == {1: ["½ a €"]}
    assert read_saved_json('"½ a €"'.encode()) == "½ a €"


@pytest.mark.parametrize("data", ["、".encode("shift_jis"), "Poção".encode("utf-32"), "Poção".encode("utf-16-le")])
def test_other_encodings_are_refused_and_never_guessed_at(data, monkeypatch):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda data: pytest.fail("It guessed."))
    assert saved_text(data) is None
