"""The forms of portraits, notes, handouts and copies."""

from collections.abc import Callable
from typing import Any

from django import forms

from combat.models import Handout, Seat
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.wording import show

MOST_IN_NOTES = 4000
MOST_IN_HANDOUT = 20_000


class LongText(forms.CharField):
    """A browser counts a line break as one character and sends it as two."""

    widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class PictureField(forms.FileField):
    """Cleans to the redrawn picture's bytes, or to None if no file was chosen."""

    def __init__(self, redraw: Callable[[bytes], bytes], **options: Any) -> None:
        accepted = "image/*,application/pdf,.avif,.heic,.heif"  # Windows does not know that these three are images
        super().__init__(widget=forms.FileInput({"accept": accepted}), **options)
        self.redraw = redraw

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload = super().clean(data, initial)
        try:
            return self.redraw(upload.read()) if upload else None
        except Refusal as refusal:
            raise forms.ValidationError(show(refusal.cause)) from refusal


class PortraitForm(forms.Form):
    def __init__(self, redraw: Callable[[bytes], bytes], *sent: Any) -> None:
        super().__init__(*sent)
        self.fields["picture"] = PictureField(redraw, label=show(say("Picture")))


class NotesForm(forms.Form):
    def __init__(self, notes: str, data: Any = None) -> None:
        super().__init__(data, initial={"notes": notes, "was": notes})
        self.fields["was"] = LongText(required=False)
        self.fields["notes"] = LongText(
            label=show(say("The GM and whoever plays this character can read these.")),
            max_length=MOST_IN_NOTES,
            required=False,
        )


class HandoutForm(forms.Form):
    def __init__(self, handout: Handout, redraw: Callable[..., bytes], data: Any, files: Any) -> None:
        super().__init__(data, files, initial={"name": handout.name, "text": handout.text})
        self.fields["name"] = forms.CharField(label=show(say("Name")), max_length=60)
        self.fields["text"] = LongText(label=show(say("Text")), max_length=MOST_IN_HANDOUT, required=False)
        if handout.pk and not handout.is_markdown:
            self.fields["is_markdown"] = forms.BooleanField(
                label=show(say("Read the text as Markdown")), required=False
            )
        self.redraw = redraw
        self.fields["picture"] = PictureField(self._draw_page, label=show(say("A picture or a PDF")), required=False)
        self.fields["page"] = forms.IntegerField(
            label=show(say("Page of the PDF")), min_value=1, max_value=99_999, required=False
        )
        if handout.picture:
            self.fields["no_picture"] = forms.BooleanField(label=show(say("Remove the picture")), required=False)

    def _draw_page(self, data: bytes) -> bytes:
        page = self.fields["page"].clean(self["page"].data)
        return self.redraw(data, page) if page else self.redraw(data)

    def changes(self) -> dict[str, Any]:
        return {
            column: self.cleaned_data[column] for column in ("name", "text", "is_markdown") if column in self.fields
        }

    def new_picture(self) -> bytes | None:
        picture: bytes | None = self.cleaned_data["picture"]
        return picture or (b"" if self.cleaned_data.get("no_picture") else None)


class CopyForm(forms.Form):
    def __init__(self, seats: list[Seat], can_replace: bool, data: Any = None) -> None:
        super().__init__(data)
        self.seats = {seat.key: seat for seat in seats}
        choices = [(seat.key, show(seat.campaign.name)) for seat in seats]
        self.fields["to"] = forms.ChoiceField(label=show(say("Copy to")), choices=choices)
        if can_replace:
            self.fields["replaces"] = forms.BooleanField(
                label=show(say("Replace that campaign's version of it, if it has one")), required=False
            )

    def receiver(self) -> Seat:
        return self.seats[self.cleaned_data["to"]]
