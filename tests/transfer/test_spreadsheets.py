import json
import unicodedata
from datetime import date
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from combat.rules.games import GAMES, LAYOUTS
from combat.rules.refusals import Refusal
from combat.transfer.spreadsheets.grids import as_text, grids_in_file, grids_in_text
from combat.transfer.spreadsheets.lists import plain_rows

HEADER = "name,proficiency,L,M,P,weight\n"
CLEAN = HEADER + "Maça,Maças e Clavas,4,3,2,2\nFacão,Lâminas,3,2,-1,0\n"
CELLS = [HEADER.strip().split(","), ["Maça", "Maças e Clavas", 4, 3, 2, 2.0], ["Facão", "Lâminas", 3, "2", -1, 0]]
WEAPONS = [("Maça", "Maças e Clavas", [4, 3, 2], 2), ("Facão", "Lâminas", [3, 2, -1], 0)]
BRAZILIAN = "NOME;PROFICIÊNCIA;L;M;P;PESO\r\nMaça;Maças e Clavas;4;3;2;2,00\r\nFacão;Lâminas;3,0;2;-1;0,00\r\n"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.fixture
def preview(tmp_path, monkeypatch):
    """The rows that the command prints, or its errors."""
    monkeypatch.setenv("LC_ALL", "C")

    def run(data, kind="astellas-weapons"):
        (path := tmp_path / "sample").write_bytes(data if isinstance(data, bytes) else data.encode())
        out, errors = StringIO(), StringIO()
        try:
            call_command("preview", path, "--as", kind, "--json", stdout=out, stderr=errors)
        except SystemExit as stop:
            assert (stop.code, out.getvalue()) == (1, "")
            return errors.getvalue().replace(f"{path}: ", "")
        return json.loads(out.getvalue())["rows"]

    return run


SPELLINGS = {
    "clean": CLEAN,
    "Windows-1252": BRAZILIAN.encode("cp1252"),
    "BOM": BRAZILIAN.encode("utf-8-sig"),
    "Unicode text": BRAZILIAN.replace(";", "\t").encode("utf-16"),
    "a Mac's accents and line ends": unicodedata.normalize("NFD", CLEAN).replace("\n", "\r"),
    "title and empty rows": "sep=;\nArmas, do livro;;;\n;;;;;\n" + BRAZILIAN.replace("\r\n", ";;\n;;;;;\n\n"),
    "another order": " Peso (kg) ;p;m;l;proficiencia;Arma;Preço\n"
    "2;2;3;+4;Maças e Clavas;Maça;R$ 1\n0;−1;2;3;Lâminas;Facão",
    "quoted decimal commas": CLEAN.replace(",2\n", ', "2,0" \n'),
    "repeated header and a total": CLEAN.replace("Facão", HEADER + "Facão") + "Total,,7,5,1,2\n",
    "a million empty rows": BRAZILIAN + ";;\n" * 1_000_000,
    "Markdown": "```\n|nome|proficiência|L|M|P|peso|\n|---|:-:|-|-|-|-|\n| Maça | Maças e Clavas |4|3|2|2|\n"
    "|Facão|Lâminas|3|2|-1|0|\n```",
    "XLSX": workbook(Plan1=CELLS),
    "XLSX, offset, on a second sheet": workbook(Capa=[["Olá"]], B=[["Armas"], [], *([None, *row] for row in CELLS)]),
    "XLSX, told apart by name": workbook(Old=CELLS[:2], ARMAS=CELLS),
}


@pytest.mark.parametrize("data", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_reads_as_the_clean_file(preview, data):
    assert [(row["name"], row["proficiency"], row["attack"], row["weight"]) for row in preview(data)] == WEAPONS


def unpacks_large():
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_001)
    return saved.getvalue()


CAUSES = {
    "Row 2, column F (weight): “1,5” is not a whole number": HEADER + 'Maça,,1,1,1,"1,5"',
    "Row 2, column G: “5” is under no heading. Put a cell that holds a comma": HEADER + "Maça,,1,1,1,1,5",
    "Row 3, column C (L): 21 is not between -10 and 20.\nRow 3, column E (P): This cell must": HEADER + "\nA,,21,1,,1",
    "Row 1: The header lacks these columns: P, Weight.": "nome;proficiência;L;M\nMaça;;1;1",
    "Row 1, column G (peso): An earlier column already means “Weight”": CLEAN.replace("weight", "weight,peso"),
    "Row 4: “Espadas” is alone in its row": CLEAN + "Espadas",
    "“#REF!” is a formula's error": HEADER + "Maça,#REF!,1,1,1,1",
    "“=1+1” is a formula with no saved result": workbook(A=[CELLS[0], ["Maça", "", "=1+1", 1, 1, 1]]),
    "made this a date, “01/02/2030”": workbook(A=[CELLS[0], ["Maça", "", date(2030, 2, 1), 1, 1, 1]]),
    "Several sheets have these columns: A, B.": workbook(A=CELLS, B=CELLS),
    "No header was found": "Maça,Maças,4,3,2,2",
    "no rows below the header": HEADER,
    "There are 2001 rows: the limit is 2000.": HEADER + "".join(f"Arma {n},,1,1,1,1\n" for n in range(2001)),
    "the limit is 5 MB": CLEAN + " " * 5_000_000,
    "Unpacked, the file is too large": unpacks_large(),
    "This file is damaged": workbook(A=CELLS)[:-50],
    "is not CSV or XLSX": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + b"\0\0\0\x3e" * 99,
}


@pytest.mark.parametrize(("cause", "data"), CAUSES.items(), ids=range(len(CAUSES)))
def test_an_error_names_its_place_and_cause(preview, cause, data):
    assert cause in preview(data)


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-le", "mac_roman", "cp850", "cp860", "shift_jis"])
@pytest.mark.parametrize("padding", ["", " "])
def test_another_encoding_is_told_to_be_saved_as_utf_8(preview, encoding, padding):
    text = HEADER + "長剣、短剣,剣,1,1,1,1\n" if encoding == "shift_jis" else CLEAN
    assert "encoding is not supported. Save it as “CSV UTF-8”" in preview((text + padding).encode(encoding))


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_one_garbled_accent_is_enough(preview, encoding):
    text = "Name,Proficiency,L,M,P,Weight\nPé de cabra,Ferramentas,1,1,1,1\n"
    assert "Save it as “CSV UTF-8”" in preview(text.encode(encoding))


def test_a_stray_nul_changes_nothing(preview):
    assert preview(CLEAN.replace("Facão", "Fa\0cão").encode()) == preview(CLEAN.encode())


def test_a_picture_is_no_spreadsheet_in_any_encoding(preview):
    assert "is not CSV or XLSX" in preview(b"\xff\xd8\xff\xe0\0\x10JFIF" + bytes(range(256)) * 4)


@pytest.mark.parametrize("heading", ["Resultado\tEfeito", "| Resultado | Efeito |", "d12;Efeito", "Sequelas"])
def test_a_heading_with_fewer_cells_than_the_rows_is_skipped(preview, heading):
    between = next((each for each in "|;" if each in heading), "\t")
    edge = "|" if between == "|" else ""
    rows = [edge + between.join(row) for row in (["1-5", "Manco", "Cego"], ["6+", "Cicatriz"])]
    read = preview("\n".join([heading, *rows]), "bruxos-sequelae")
    assert [(row["low"], row["text"]) for row in read] == [(1, "Manco"), (1, "Cego"), (6, "Cicatriz")]


def test_a_short_heading_is_skipped_only_where_the_rows_are_clear(preview):
    [row] = preview("Agilidade | Ataque\n13-15 | +1 | +2", "bruxos-two-weapons")
    assert (row["attack"], row["defence"]) == (1, 2)
    assert "“Cego” is under no heading" in preview("Efeito;Resultado\nManco;1-12;Cego", "bruxos-sequelae")


def test_an_unclosed_quotation_mark_swallows_no_rows(preview):
    assert [row["name"] for row in preview(CLEAN.replace("Maça,", '"Maça,'))] == ['"Maça', "Facão"]


def test_options_units_and_dice_are_read_as_people_write_them(preview):
    [bow] = preview(
        "Arma;Tipo;Tamanho;Dano;Curto;Médio;Longo;Recarga\nArco;missile;PEQUENO;D8 + 1;9 m;18m;27,0;x", "bruxos-weapons"
    )
    expected = {"kind": "missile", "size": "small", "damage": "1d8+1", "short": 9, "long": 27, "loads": True}
    assert expected.items() <= bow.items()
    rows = preview("nome;tipo;proteção;cobertura;peso\nA;leve;1;0;1\nB;m;2;1;2\nC;Pesada (P);3;1;3", "astellas-armour")
    assert [row["armour_class"] for row in rows] == ["L", "M", "P"]
    assert "Row 2: A weapon used at a distance needs" in preview("name,type,damage\nBow,missile,1d6", "bruxos-weapons")


@pytest.mark.parametrize(
    "data",
    [
        "Sequelas\n1-4 Perde um dedo, ou dois\n5 Manco [movimento -2]\n6+ Cicatriz",
        "Tabela 3\nEFEITO;D12\nPerde um dedo, ou dois;1 a 4\n\nManco [movimento -2];5,0\nCicatriz;6–12".encode(
            "cp1252"
        ),
        workbook(A=[["1..4", "Perde um dedo,\nou dois"], [5, "Manco [movimento -2]"], ["6 ou mais", "Cicatriz"]]),
    ],
    ids=["from a book", "CSV", "XLSX"],
)
def test_a_roll_table_is_read_with_or_without_a_header(preview, data):
    assert [(row["low"], row["high"], row["text"], row["does"]) for row in preview(data, "bruxos-sequelae")] == [
        (1, 4, "Perde um dedo, ou dois", "tale"),
        (5, 5, "Manco", "movement"),
        (6, 12, "Cicatriz", "tale"),
    ]


def test_a_roll_tables_errors_keep_their_rows(preview):
    errors = preview("Sequelas\n\nResultado;Efeito\n01/abr;Dedo\n5;Manco [voa]\nseis;Cicatriz", "bruxos-sequelae")
    assert [line.partition(":")[0] for line in errors.splitlines()] == ["Row 4, column A", "Row 5", "Row 6"]
    assert "no row for: 11, 12" in preview("1-10 Nada", "bruxos-sequelae")


@settings(derandomize=True, deadline=None)
@given(st.text("a1,;\t\n\r\"'=-. é\0²", max_size=40))
def test_any_text_gives_rows_or_a_refusal_and_survives_the_text_box(text):
    for grid in grids_in_text(text):
        assert grids_in_text(as_text(grid))[0].rows == grid.rows
    try:
        rows = plain_rows(grids_in_file((CLEAN + text).encode()), GAMES["astellas"], LAYOUTS["astellas"]["weapons"])
    except Refusal as refusal:
        assert refusal.cause.message
    else:
        assert rows[0]["name"] == "Maça"


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("astellas-npcs", "NOME;VIGOR;SAUDE;MORAL;Perícias;Habilidades\nZé;5;4;2", {"health": 4}),
        ("astellas-shields", "Escudo;Peso;Cobertura\nPavês;2;3", {"cover": 3}),
        ("bruxos-weapons", "nome;dano;tamanho\nFoice;1D6;Média", {"size": "medium"}),
        ("bruxos-armour", "Armadura;CA;Tipo\nCota;15;pesada", {"figure": 15, "weight": "heavy"}),
        ("bruxos-shields", "nome;bonus\nPavês;+2", {"bonus": 2}),
        ("bruxos-npcs", "Nome;Resistencia;Sangue;DV;Movimento\nZé;5;4;1d8;12 m", {"hit_die": 8, "movement": 12}),
        ("bruxos-melee-modifiers", "Modificador;Situação\n–2;No escuro", {"text": "No escuro", "amount": -2}),
        ("bruxos-two-weapons", "CA;Agilidade;Ataque\n2;13-15;1", {"low": 13, "high": 15, "attack": 1, "defence": 2}),
    ],
)
def test_each_kind_reads_portuguese(preview, kind, text, expected):
    [row] = preview(text.encode("cp1252"), kind)
    assert expected.items() <= row.items()
