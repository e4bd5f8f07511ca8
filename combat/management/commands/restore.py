from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.utils.translation import gettext as _

from combat.backups.restoring import VERSIONS_SKIPPED as VERSIONS_SKIPPED  # a released name
from combat.backups.restoring import restore, tell_tables
from combat.management import keeping
from combat.management.speaking import in_terminal_language


class Command(BaseCommand):
    help = "Replaces the whole database with a backup, after backing it up. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        with in_terminal_language(), keeping.explaining(_("Nothing was restored:")):
            tell_tables(restore(file, str(file), self._tell_kept))
            self.stdout.write(_("%(file)s is restored.") % {"file": file})

    def _tell_kept(self, kept: Path) -> None:
        self.stdout.write(_("What was here before is kept in %(file)s.") % {"file": kept})
