"""Who may read and write a page of notes."""

from django.db.models import Q, QuerySet

from combat.models import Grant, Page, Seat
from combat.notes.passages import public_text

OPEN_TO_ALL = (Page.Sharing.EVERYONE, Page.Sharing.PARTY)


def readable(seat: Seat) -> QuerySet[Page]:
    """Without those in the bin."""
    pages = Page.objects.filter(campaign=seat.campaign_id, is_retired=False)
    if seat.is_gm:
        return pages
    granted = seat.grants.filter(kind=Grant.Kind.PAGE).values("thing")
    return pages.filter(Q(sharing__in=OPEN_TO_ALL) | Q(sharing=Page.Sharing.CHOSEN, key__in=granted))


def can_write(seat: Seat, page: Page) -> bool:
    return seat.is_gm or (seat.role == Seat.Role.PLAYER and page.sharing == Page.Sharing.PARTY)


def text_for(seat: Seat, page: Page) -> str:
    return page.text if seat.is_gm else public_text(page.text)
