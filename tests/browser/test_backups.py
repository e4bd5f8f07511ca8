"""The host downloads a backup of several megabytes, and restores it under open tables and on another computer."""

import gzip
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.server import ROOT, Server

FILL = """
import os
from combat.models import Campaign
Campaign.objects.get().pictures.create(media_type="image/webp", data=os.urandom(8_000_000))
"""


@pytest.fixture(autouse=True)
def on_sqlite(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "")


def say(person, text):
    person.tab("log")
    person("#chat-text").fill(text)
    person("#chat-text").press("Enter")
    person.sees(text, "#log")


def send(host, file):
    host("[name=file]").set_input_files(file)
    host.press("Restore this file")


def test_a_backup_is_downloaded_and_restored_under_open_tables_and_on_another_computer(serve, person, tmp_path):
    server = serve()
    gm = person().open(server.link).found("Salt road")
    invitation = gm.invitation()
    ana = person(PHONE).join(invitation, "Ana", "Nico")
    say(ana, "Before the backup")
    assert server.manage("shell", "-c", FILL).returncode == 0

    host = person(timezone_id="America/Sao_Paulo").open(server.link)  # a browser that the backup will not know
    host.press("Backups")
    host.look("backups-empty")
    host.press("Back up now")
    host.sees("The backup is made", "[role=status]")
    expect(host("[data-backup=astellas]")).to_contain_text(re.compile(r"[89] MB"))  # with the empty tables
    with host.page.expect_download(timeout=60_000) as pending:
        host.press("Download", "[data-backup=astellas]")
    pending.value.save_as(file := tmp_path / pending.value.suggested_filename)
    assert file.read_bytes() == (server.data / "backups" / file.name).read_bytes()
    with closing(sqlite3.connect(file)) as backup:
        assert backup.execute("SELECT length(data) FROM combat_picture").fetchall() == [(8_000_000,)]

    say(ana, "After the backup")
    ana.menu("My personal link")
    anas_tablet = person(PHONE).open(ana("main input[readonly]").input_value()).is_connected()
    ana.page.go_back()
    bia = person(PHONE).join(invitation, "Bia", "Vick")
    gm.sees("Bia", "#log")

    host.press("Restore", "[data-backup=astellas]")
    host.sees("The backup is restored", "[role=status]")
    for each in (gm, ana, anas_tablet):
        expect(each("#log")).not_to_contain_text("After the backup")
        each.sees("Before the backup", "#log")
    expect(bia("#log")).to_have_count(0)
    bia.look("backups-no-seat")
    say(anas_tablet.open(anas_tablet.page.url).is_connected(), "Still here")
    gm.sees("Still here", "#log")
    host.look("backups-1366")

    host.press("Restore", "[data-backup=before-restore]")  # he changes his mind
    gm.sees("After the backup", "#log")
    bia.page.reload()
    bia.is_connected()

    (elsewhere := tmp_path / "elsewhere").mkdir()
    with Server(elsewhere) as new_computer:
        moved = person(PHONE).open(new_computer.link)
        moved.press("Backups")
        send(moved, {"name": file.name, "mimeType": "", "buffer": file.read_bytes()[:4_000_000]})
        moved.sees(f"{file.name} is damaged", "[role=alert]")
        send(moved, {"name": "salt-road.astellas", "mimeType": "", "buffer": b"PK"})
        moved.sees("That is one campaign's file", "[role=alert]")
        send(moved, file)
        moved.sees("The backup is restored", "[role=status]")
        moved.look("backups-360")
        moved("[data-backup=before-restore] [name=delete]").click()
        moved.sees("The backup is deleted", "[role=status]")
        expect(moved("[data-backup=before-restore]")).to_have_count(0)
        moved(".brand").click()
        moved.press("Salt road")
        moved.is_connected().sees("Before the backup", "#log")
        assert new_computer.errors.read_text() == ""


def test_the_backup_from_before_an_upgrade_is_restored_under_an_open_table(serve, person, tmp_path):
    file = tmp_path / "astellas.sqlite3"
    file.write_bytes(gzip.decompress((ROOT / "tests/released/1/database.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE auth_user SET is_superuser = TRUE WHERE username = 'astellas'")
    server = serve()
    gm = person().open(server.link)
    gm.press("Salt road")
    say(gm.is_connected(), "After the upgrade")

    host = person(PHONE, "pt-BR").open(server.link)
    host.press("Backups")
    host.press("Restaurar", "[data-backup=before-migration]")
    expect(host("[data-backup=before-restore]")).to_have_count(1)
    host.look("backups-360-pt")
    expect(gm("#log")).not_to_contain_text("After the upgrade")
    gm.sees("Olá, ação!", "#log")
    say(gm, "And on we go")
    assert server.manage("migrate", "--check").returncode == 0
