"""Where a page of the manual is: on the site, and as a leaf at the table. With no name, that is the contents."""

from urllib.parse import urlencode

from django.urls import reverse


def site_address(name: str = "", anchor: str = "") -> str:
    path = reverse("manual_page", args=[name]) if name else reverse("manual")
    return f"{path}#{anchor}" if anchor else path


def leaf_address(name: str = "", anchor: str = "") -> str:
    path = f"manual/{name}/" if name else "manual/"
    return f"{path}?{urlencode({'at': anchor})}" if anchor else path
