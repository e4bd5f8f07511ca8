"""Sending notes and adventures as the GM's browser does."""

from asgiref.sync import async_to_sync
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from combat.commands.campaigns.foundation import found_campaign


def another_gm(game="astellas"):
    return found_campaign(User.objects.get_or_create(username="elsewhere")[0], "Far away", game)


def post(cast, gm, address, **values):
    return cast.client(gm).post(f"/table/{gm.key}/adventures/{address}", values)


def bring_in(cast, gm, address, files):
    """The words of its report, or of its refusal."""
    response = post(cast, gm, address, file=[SimpleUploadedFile(name, data) for name, data in files.items()])
    if response.status_code == 204:
        response = cast.client(gm).get(f"/table/{gm.key}/{response['Astellas-Opens']}")
    return response.text


def take_out(cast, gm, address, **values):
    response = post(cast, gm, address, **values)

    async def receive():
        return b"".join([chunk async for chunk in response])

    assert response.status_code == 200, response.text
    return async_to_sync(receive)()
