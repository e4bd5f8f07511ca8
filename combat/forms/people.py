import unicodedata
from typing import Any

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from combat.commands.people.seats import is_same_name
from combat.models import Seat
from combat.rules.games import GAMES

ROLES = [(Seat.Role.PLAYER, _("Player")), (Seat.Role.GM, _("Co-GM")), (Seat.Role.SPECTATOR, _("Spectator"))]


class NameField(forms.CharField):
    """A person's name. Two that look alike on the invitation must be alike."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=40, **options)

    def to_python(self, value: Any) -> str:
        name = " ".join(unicodedata.normalize("NFC", super().to_python(value) or "").split())
        is_blank = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name)
        return "" if is_blank else name


class JoinForm(forms.Form):
    name = NameField(label=_("Your name"))


class SeatForm(forms.Form):
    name = NameField(label=_("Name"))
    role = forms.ChoiceField(label=_("Role"), choices=ROLES)


class CampaignForm(forms.Form):
    """With a ready adventure, the name may be left empty."""

    name = forms.CharField(label=_("Name"), max_length=60)
    game = forms.ChoiceField(choices=[(key, game.name) for key, game in GAMES.items()])
    adventure = forms.CharField(required=False)

    def full_clean(self) -> None:
        self.fields["name"].required = not self["adventure"].data
        super().full_clean()


class TableNameForm(forms.Form):
    """What a GM is called at all his tables. It has nothing to do with signing in."""

    table_name = NameField(label=_("Your name at the table"))

    def __init__(self, owner: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.owner = owner

    def clean_table_name(self) -> str:
        name: str = self.cleaned_data["table_name"]
        for seat in Seat.objects.filter(campaign__owner=self.owner, user=None, is_removed=False):
            if is_same_name(seat.name, name):
                cause = _("Someone in %(campaign)s is already called %(name)s.")
                raise forms.ValidationError(cause, params={"campaign": str(seat.campaign), "name": name})
        return name


class AccountForm(BaseUserCreationForm):  # type: ignore[type-arg]
    """Names a new account, or renames one and sets its password."""

    class Meta:
        model = User
        fields = ["username"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in self.fields.values():
            each.help_text = ""
        self.fields["password1"].help_text = _("At least 8 characters.")
