from collections.abc import Callable

from django.http import HttpRequest

from combat.rules.refusals import Malformed
from combat.rules.words import say


def redrawn_upload(request: HttpRequest, redraw: Callable[[bytes], bytes]) -> bytes:
    if (upload := request.FILES.get("upload")) is None:
        raise Malformed(say("Choose a picture first."))
    return redraw(upload.read())
