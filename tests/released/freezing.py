"""Stores a campaign of each game, with an adventure under way and a fight paused in mid-prompt.

Run it once for each release that changes what is stored:

ASTELLAS_DATA=$(mktemp -d) python -m tests.released.freezing tests/released/<number>
"""

import gzip
import json
import os
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "astellas_site.settings"
django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection  # noqa: E402
from PIL import Image  # noqa: E402

from combat.board.layout import Layout  # noqa: E402
from combat.commands import execution  # noqa: E402
from combat.commands.campaigns.edits import EditCharacter  # noqa: E402
from combat.store import deletion  # noqa: E402
from combat.transfer.adventures.exporting import export_adventure  # noqa: E402
from combat.transfer.adventures.importing import import_adventure  # noqa: E402
from combat.transfer.adventures.ready.shelf import ready_for  # noqa: E402
from combat.transfer.alignment import ByCells  # noqa: E402
from combat.transfer.archive.packing import pack  # noqa: E402
from combat.transfer.character_file import write_character  # noqa: E402
from combat.transfer.picture import MEDIA_TYPE, fit_picture  # noqa: E402
from tests.released.holdings import holdings  # noqa: E402
from tests.released.playing_on import summary  # noqa: E402
from tests.transfer.samples import encoded  # noqa: E402
from tests.web.adventure import write_notes  # noqa: E402
from tests.web.mapped import Mapped  # noqa: E402
from tests.web.note_files import another_gm  # noqa: E402


def between_fights(cast, hero):
    write_notes(cast)
    with ready_for(cast.gm.campaign.game_key)[0].file("pt-br").open("rb") as file:
        import_adventure(cast.gm.campaign, file)
    cast.send(cast.gm, "open_container", container="chest")
    cast.send(cast.gm, "stash_everything", container="chest")
    cast.send(cast.gm, "give_condition", who=hero, name="Maldição", days=3)
    cast.send(cast.gm, "award_experience", who=[hero], amount=40)
    cast.send(cast.gm, "set_sheet_control", control="approval")
    execution.execute(cast.ana, EditCharacter(hero, {"concept": "Órfã do sal"}))


def on_a_map(game, hero, friend):
    picture = fit_picture(encoded(Image.new("RGB", (240, 160), "olive")), ByCells(30, 20))
    kept = {"picture": picture.data, "media_type": MEDIA_TYPE, "pixels_per_cell": picture.pixels_per_cell}
    cast = Mapped(game, (hero.lower(), friend.lower()), Layout(30, 20), **kept)
    User.objects.filter(username="mestre").update(username=game)
    between_fights(cast, cast.key(hero))
    cast.draw("room", (10, 1), (14, 6))
    cast.draw("door", (10, 3), (10, 4))
    cast.draw("cover", (10, 1), (13, 5))
    cast.do("lay_ambush", who="bandit", at="12,3")
    cast.send(cast.ana, "chat", text="Olá, ação!")
    cast.send(cast.gm, "chat", text="/r 2d6+1")
    return cast.muster("bandit", {hero: (2, 5), friend: (2, 9), "Bandit 1": (3, 5), "Bandit 2": (3, 4)})


def astellas():
    """Nico must say whose die he cancels."""
    cast = on_a_map("astellas", "Nico", "Vick")
    cast.move(cast.bia, "Vick", (5, 9))
    cast.send(cast.gm, "advance")
    cast.declare(cast.ana, "Nico", "attack", "Bandit 1")
    cast.send(cast.gm, "give_order", action="attack", target=cast.key("Nico"))
    cast.will_roll([5, 1, 1, 1], [5, 1], [5, 1])
    cast.declare(cast.bia, "Vick", "defend")
    assert cast.step.kind == "cancel"
    return cast


def bruxos():
    """Kara has rolled a critical, and Ilo has yet to make his planned move."""
    cast = on_a_map("bruxos", "Kara", "Ilo")
    cast.declare(cast.ana, "Kara", "attack", "Bandit 1")
    cast.move(cast.bia, "Ilo", (8, 9))
    cast.will_roll([8, 1, 1, 1], [20, 1, 3])
    cast.send(cast.gm, "advance")
    cast.send(cast.gm, "advance")
    assert cast.step.kind == "blows"
    return cast


def freeze_adventure(gm, path):
    """Returns what a new campaign holds once it has imported the file."""
    with path.open("wb") as file:
        export_adventure(gm, file, "Sal")
    campaign = another_gm(gm.campaign.game_key).campaign
    with path.open("rb") as file:
        import_adventure(campaign, file)
    held = holdings(campaign)
    deletion.delete(campaign)
    deletion.erase(campaign)
    return held


def freeze(folder):
    call_command("migrate", verbosity=0)
    folder.mkdir()
    expected, held = {}, {}
    for cast in (astellas(), bruxos()):
        table = cast.table
        with (folder / f"{table.game.key}.astellas").open("wb") as file:
            pack(cast.gm, file)
        (folder / f"{table.game.key}-character.json").write_bytes(
            write_character(table.rows[table.held_by(cast.ana)[0]])
        )
        expected[table.game.key] = summary(cast.gm)
        held[table.game.key] = {
            "campaign": holdings(table.campaign),
            "adventure": freeze_adventure(cast.gm, folder / f"{table.game.key}.adventure"),
        }
    (folder / "holdings.json").write_text(json.dumps(held, ensure_ascii=False) + "\n", "utf-8")
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", "utf-8")
    (folder / "database.sqlite3.gz").write_bytes(gzip.compress(_whole_database(), mtime=0))


def _whole_database():
    connection.close()  # which moves the write-ahead log into the file
    return Path(connection.settings_dict["NAME"]).read_bytes()


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
