"""The campaign's name, its rulings, and the GM's say over sheets."""

from django import forms
from django.http import QueryDict

from combat import shapes
from combat.commands.campaigns.edits import EditCampaign
from combat.forms.shaped import Section, ShapedForm
from combat.models import Campaign
from combat.rules.words import say
from combat.store.equipment import catalogue_of
from combat.wording import show

CONTROLS = {
    "free": (say("Free"), say("Players change their sheets at once. Every change is logged.")),
    "approval": (say("With approval"), say("Edits, levels and new characters wait for the GM.")),
    "locked": (say("Locked"), say("Only the GM changes sheets, grants levels and makes characters.")),
}


class SettingsForm(ShapedForm):
    def __init__(self, campaign: Campaign, data: QueryDict | None) -> None:
        world: object = shapes.load(campaign.game.world, campaign.world)
        super().__init__(world, catalogue_of(campaign), data, name=campaign.name)
        self.sections.append(Section(""))
        control = forms.ChoiceField(
            label=show(say("Players' sheets")),
            help_text=show(say("Experience and the house rules for levels are at the table, under Notes, in Levels.")),
            choices=[(key, show(label)) for key, (label, _) in CONTROLS.items()],
            required=False,
        )
        self._add("sheet_control", control, campaign.sheet_control)

    def command(self) -> EditCampaign:
        changes = self.changes()
        name, control = changes.pop("name", ""), changes.pop("sheet_control", "")
        return EditCampaign(changes, name, control or None)
