"""Keeping strangers out of every address under /admin, whichever feature serves it."""

from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.admin import access
from app.web.routing import is_htmx

PREFIX = "/admin"
COOKIE = "admin"
_OPEN_TO_ALL = ("admin.login", "admin.sign_in")


def refuse_strangers() -> ResponseReturnValue | None:
    if not _is_guarded(request.path) or request.endpoint in _OPEN_TO_ALL:
        return None
    if access.is_signed_in(request.cookies.get(COOKIE, "")):
        return None
    login = url_for("admin.login", back=_page_wanted())
    return ("Sign in again.", 401, {"HX-Redirect": login}) if is_htmx() else redirect(login, 303)


def _is_guarded(path: str) -> bool:
    return f"{path}/".startswith(f"{PREFIX}/")


def _page_wanted() -> str | None:
    """Where signing in should lead. For a form or a fragment, that is the page it was sent from."""
    is_page = request.method == "GET" and not is_htmx()
    try:
        page = urlsplit(request.full_path if is_page else request.referrer or "")
    except ValueError:
        return None
    query = urlencode(parse_qsl(page.query), quote_via=quote)
    address = f"{page.path}?{query}" if query else page.path
    return address if _is_guarded(page.path) and address != PREFIX else None
