from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, transaction
from django.db.models import F
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from combat.management.speaking import in_terminal_language
from combat.models.keys import new_token

UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(BaseCommand):
    help = "Gives a GM a new password, prints it, and signs that account out everywhere."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *args: Any, **options: Any) -> None:
        with in_terminal_language():
            user = self._find(options["name"].strip())
            password = "-".join(get_random_string(4, UNMISTAKABLE) for _group in range(4))
            user.set_password(password)
            with transaction.atomic():
                user.save()
                # Whoever had the account may have kept a personal link, or still have a table open.
                user.campaigns.update(version=F("version") + 1)
                for seat in user.seats.all():
                    seat.token = new_token()
                    seat.save(update_fields=["token"])
            self.stdout.write(_("The new password of %(name)s is:") % {"name": user.username} + f"\n  {password}")

    def _find(self, name: str) -> User:
        try:
            users = {user.username: user for user in User.objects.order_by("username")}
        except DatabaseError as error:
            raise CommandError(_("The database cannot be used: %(cause)s") % {"cause": error}) from error
        in_any_case = {username.casefold(): user for username, user in users.items()}
        if user := users.get(name) or in_any_case.get(name.casefold()):
            return user
        cause = _("No account is called “%(name)s”. There are: %(names)s.")
        raise CommandError(cause % {"name": name, "names": ", ".join(users)})
