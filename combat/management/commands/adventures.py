from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.core.management.base import BaseCommand, CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from combat.rules.games import GAMES
from combat.rules.refusals import Refusal
from combat.transfer.adventures.ready.building import build, contents_of
from combat.transfer.adventures.ready.shelf import LANGUAGES, ReadyAdventure, ready_for
from combat.wording import show


class Command(BaseCommand):
    help = "Builds the files of the ready adventures from their source. It writes only those that have changed."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", nargs="?", choices=list(GAMES), help="build only this game's")

    def handle(self, *args: Any, **options: Any) -> None:
        with _empty_database():
            for game in [options["game"]] if options["game"] else GAMES:
                for adventure in ready_for(game):
                    for language in LANGUAGES:
                        self._build(adventure, language)

    def _build(self, adventure: ReadyAdventure, language: str) -> None:
        path = adventure.file(language)
        try:
            built = build(adventure, language)
        except Refusal as refusal:
            raise CommandError(f"{path}: {show(refusal.cause)}") from refusal
        if not path.exists() or contents_of(path.read_bytes()) != contents_of(built):
            path.write_bytes(built)
            self.stdout.write(str(path))


@contextmanager
def _empty_database() -> Iterator[None]:
    """In memory, so that the build neither needs nor touches anyone's data."""
    usual = connections[DEFAULT_DB_ALIAS]
    handler = ConnectionHandler({DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    connections[DEFAULT_DB_ALIAS] = empty = handler[DEFAULT_DB_ALIAS]
    try:
        with empty.schema_editor() as editor:
            for model in apps.get_models():
                editor.create_model(model)
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
