"""Who is making this request, worked out without the database.

On the site a visitor is carried by cookies. A frame can't count on having any, so the embed
carries the same things in its links and forms.
"""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, tzinfo
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Flask, Response, abort, after_this_request, g, request
from werkzeug.exceptions import RequestEntityTooLarge

from app.players.preferences import Preferences
from app.rules import days
from app.rules.zones import reported_zone
from app.settings import current_settings
from app.web import security
from app.web.routing import EMBED, SITE, is_embedded, is_htmx

_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
# The Settings page's script writes this cookie, and it outranks `preferences`. A reply that was
# already on its way can write old settings over that one, but never over this. The server goes on
# copying it there, since Safari keeps a script's cookie for only a week.
_NEW_PREFERENCES = "new_preferences"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


@dataclass(frozen=True)
class Visitor:
    token: str = field(repr=False)
    is_new: bool  # the request brought no token, so this one was just made
    embedded: bool
    zone: tzinfo
    zone_report: str  # what the browser said its zone is, if that made sense
    preferences: Preferences

    @cached_property
    def digest(self) -> str:
        """What the database knows the token by. An embed's token is worthless as a cookie."""
        shell = EMBED if self.embedded else SITE
        return hashlib.sha256(f"{shell}:{self.token}".encode()).hexdigest()

    @cached_property
    def local_date(self) -> date:
        return days.now().astimezone(self.zone).date()

    @property
    def today(self) -> int:
        """The number of today's puzzle where the visitor is."""
        return days.number_of(self.local_date)

    @property
    def carried(self) -> dict[str, str]:
        """What the embed's links and forms have to pass on; nothing on the site."""
        if not self.embedded:
            return {}
        zone = {"zone": self.zone_report} if self.zone_report else {}
        return {"token": self.token} | zone | self.preferences.fields


def init_app(app: Flask) -> None:
    app.after_request(_renew_cookies)
    app.url_defaults(_carry_into_embed)
    app.context_processor(lambda: {"visitor": current_visitor()})


def current_visitor() -> Visitor:
    if "visitor" not in g:
        g.visitor = _read_visitor()
    visitor: Visitor = g.visitor
    return visitor


def returning_visitor() -> Visitor:
    """The visitor of a request that stores something, which is pointless if they keep no token."""
    visitor = current_visitor()
    if visitor.is_new:
        blocked = "This site needs a cookie to keep your games, and your browser didn’t send it."
        lost = "This game’s page is incomplete. Reload it and try again."
        abort(422, lost if visitor.embedded else f"{blocked} Allow cookies here and try again.")
    return visitor


def change_preferences(preferences: Preferences) -> None:
    g.visitor = replace(current_visitor(), preferences=preferences)

    @after_this_request
    def drop_the_scripts_copy(response: Response) -> Response:
        if _NEW_PREFERENCES in request.cookies:
            security.set_cookie(response, _NEW_PREFERENCES, "", seconds=0)
        return response


def _read_visitor() -> Visitor:
    if embedded := is_embedded():
        fields = _embed_fields()
        token, report = fields.get("token", ""), fields.get("zone", "")
        preferences = Preferences.from_fields(fields)
    else:
        token = request.cookies.get("player", "")
        report = request.args.get("zone") or request.cookies.get("zone", "")
        stored = request.cookies.get(_NEW_PREFERENCES) or request.cookies.get("preferences", "")
        preferences = Preferences.from_fields(dict(parse_qsl(stored)))
    is_new = not _TOKEN.fullmatch(token)
    zone = reported_zone(report)
    return Visitor(
        token=secrets.token_urlsafe(24) if is_new else token,
        is_new=is_new,
        embedded=embedded,
        zone=zone or current_settings().timezone,
        zone_report=report if zone else "",
        preferences=preferences,
    )


def _embed_fields() -> Mapping[str, str]:
    """A form's own fields outrank its address: the reader may have changed a setting since."""
    try:
        return request.args.to_dict() | request.form.to_dict()
    except RequestEntityTooLarge:  # the page that says so needs a visitor too
        return request.args


def _carry_into_embed(_endpoint: str, values: dict[str, Any]) -> None:
    if values.get("shell") == EMBED:
        values.update(current_visitor().carried | values)


def _renew_cookies(response: Response) -> Response:
    visitor: Visitor | None = g.get("visitor")
    # Another site's form arrives without our cookie: a new one would replace the player's own.
    if visitor is None or visitor.embedded or security.is_cross_site_write():
        return response
    if is_htmx() and not visitor.is_new:  # the page that it is part of has just done so
        return response
    security.set_cookie(response, "player", visitor.token, seconds=_COOKIE_SECONDS)
    chosen = urlencode(visitor.preferences.fields)
    if chosen or "preferences" in request.cookies:
        seconds = _COOKIE_SECONDS if chosen else 0
        security.set_cookie(response, "preferences", chosen, seconds=seconds)
    return response
