"""How the pages of notes are made and saved.

Text is saved as it is typed, so it goes round the journal: a page keeps versions of its own.
"""

import re
from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from combat.models import Campaign, Grant, Page, PagePicture, Seat
from combat.models.keys import new_key
from combat.notes.markdown import pictures_in
from combat.notes.merging import DELETED, differences, merged
from combat.notes.passages import GM_MARK, with_secrets_of
from combat.rules.refusals import Forbidden, Malformed, Refusal
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store import links, pictures
from combat.store.readers import can_write, readable, text_for

MOST_PAGES = 5000
LONGEST_TEXT = 50_000
MOST_TEXT = 20_000_000  # in all of a campaign's pages
LONGEST_NAME, LONGEST_FOLDER = 120, 240
MOST_VERSIONS, MOST_PICTURES = 40, 100  # of one page
ONE_SITTING = timedelta(minutes=5)
LARGE_CUT = 40  # characters. What stood before such a cut stays as a version.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def tidy_text(text: str) -> str:
    return UNPRINTABLE.sub("", re.sub(r"\r\n?", "\n", text))


def tidy_name(name: str) -> str:
    if not (name := one_line(name)):
        raise Malformed(say("A page needs a name."))
    if len(name) > LONGEST_NAME:
        raise Malformed(say("That name is too long: the limit is %(most)s characters.", most=LONGEST_NAME))
    return name


def tidy_folder(folder: str) -> str:
    folder = "/".join(filter(None, map(one_line, re.split(r"[/\\]", folder))))
    if len(folder) > LONGEST_FOLDER:
        raise Malformed(say("That folder's path is too long: the limit is %(most)s characters.", most=LONGEST_FOLDER))
    return folder


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(say("A page holds at most %(most)s characters. Go on in a new one.", most=LONGEST_TEXT))


def check_room(campaign: Campaign, more_pages: int, more_text: int) -> None:
    if more_pages and campaign.pages.count() + more_pages > MOST_PAGES:
        raise Refusal(say("A campaign holds at most %(most)s pages, with those in the bin.", most=MOST_PAGES))
    if more_text > 0 and campaign.pages.aggregate(all=Sum(Length("text"), default=0))["all"] + more_text > MOST_TEXT:
        cause = say("A campaign's pages hold at most %(most)s million characters.", most=MOST_TEXT // 1_000_000)
        raise Refusal(cause)


def create(
    campaign: Campaign, author: str, name: str, folder: str = "", text: str = "", sharing: str = "gm", key: str = ""
) -> Page:
    check_length(text := tidy_text(text))
    check_room(campaign, 1, len(text))
    page = campaign.pages.create(
        key=key or new_key(), name=tidy_name(name), folder=tidy_folder(folder), text=text, sharing=sharing
    )
    if text:
        campaign.page_versions.create(page=page.key, author=author, text=text)
    return page


def save_typing(seat: Seat, key: str, base: str, typed: str, is_resent: bool = False) -> str:
    """`typed` is what the seat has made of `base`. Returns the page as the seat now reads it, with others' changes."""
    check_length(typed := tidy_text(typed))
    if not seat.is_gm and GM_MARK.search(typed):
        raise Refusal(say("Only the GM can write a passage for the GM alone."))
    with transaction.atomic():
        page = readable(seat).select_for_update().filter(key=key).first()
        if page is None or not can_write(seat, page):
            raise Forbidden(say("You can no longer write in this page."))
        known = text_for(seat, page)
        text = merged(tidy_text(base)[:LONGEST_TEXT], known, typed, is_resent)
        if text != known:
            rewrite(seat, page, text if seat.is_gm else with_secrets_of(page.text, text))
    return text_for(seat, page)


def rewrite(seat: Seat, page: Page, text: str, is_new_version: bool = False) -> None:
    check_length(text)
    check_room(seat.campaign, 0, len(text) - len(page.text))
    _keep_version(page, seat.name, text, is_new_version)
    if seat.is_gm:
        _share_pictures(page, pictures_in(text) - pictures_in(page.text))
    page.text = text
    page.links = links.bound(page, seat)
    page.save(update_fields=["text", "links"])


def _keep_version(page: Page, author: str, text: str, is_new: bool) -> None:
    """People who write at the same time share a version, or they would soon push out all the earlier ones."""
    versions = page.campaign.page_versions.filter(page=page.key).order_by("-id")
    last = versions.first()
    if page.text and (last is None or last.text != page.text):  # it came from a file
        last, is_new = versions.create(campaign=page.campaign, page=page.key, author="", text=page.text), True
    lately = versions.filter(began_at__gt=timezone.now() - ONE_SITTING).values_list("author", flat=True)
    is_writing_on = any(_is_among(author, each) for each in lately)
    if last and is_writing_on and not is_new and _cut(page.text, text) < LARGE_CUT:
        if not _is_among(author, last.author):
            last.author = f"{last.author}, {author}"[:150]
        last.text = text
        last.save()
    else:
        versions.create(campaign=page.campaign, page=page.key, author=author, text=text)
        versions.filter(pk__in=list(versions.values_list("pk", flat=True)[MOST_VERSIONS:])).delete()


def _is_among(author: str, authors: str) -> bool:
    return f", {author}, " in f", {authors}, "


def _cut(old: str, new: str) -> int:
    return sum(len(words) for fate, words in differences(old, new) if fate == DELETED)


def _share_pictures(page: Page, keys: set[str]) -> None:
    """The GM may paste a picture's line from one page into another."""
    if keys:
        known = page.campaign.page_pictures.filter(picture__in=keys).values_list("picture", flat=True)
        rows = [PagePicture(campaign=page.campaign, page=page.key, picture=key) for key in set(known)]
        PagePicture.objects.bulk_create(rows, ignore_conflicts=True)


def add_picture(page: Page, data: bytes) -> str:
    """Returns its key, for the writer to put in the text."""
    if page.campaign.page_pictures.filter(page=page.key).count() >= MOST_PICTURES:
        raise Refusal(say("A page holds at most %(most)s pictures.", most=MOST_PICTURES))
    with transaction.atomic():
        key = pictures.keep(page.campaign, data)
        page.campaign.page_pictures.create(page=page.key, picture=key)
    return key


def erase_binned(campaign: Campaign) -> None:
    binned = campaign.pages.filter(is_retired=True)
    keys = binned.values("key")
    shown = campaign.page_pictures.filter(page__in=keys)
    orphans = set(shown.values_list("picture", flat=True))
    shown.delete()
    campaign.page_versions.filter(page__in=keys).delete()
    campaign.grants.filter(kind=Grant.Kind.PAGE, thing__in=keys).delete()
    binned.delete()
    for key in orphans:
        pictures.release(campaign, key)
