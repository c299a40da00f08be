"""The pages of groups, rounds and challenges."""

from flask import Flask, current_app
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, NotFound
from werkzeug.routing import BaseConverter

from app.groups import limits
from app.groups.errors import Missing, NotAllowed
from app.groups.views import challenges, groups, members, operator, rounds
from app.rules.outcomes import LOSS, result_label
from app.storage.database import db
from app.web.qr import qr_code


class _Key(BaseConverter):
    """A group's id or a link's code. Anything else is a 404 before it reaches the database."""

    regex = r"[0-9A-Za-z]{1,64}"


def init_app(app: Flask) -> None:
    app.url_map.converters["key"] = _Key
    app.jinja_env.globals.update(group_limits=limits, qr_code=qr_code, LOSS=LOSS)
    app.add_template_filter(result_label)
    app.register_error_handler(Missing, _refuse)
    app.register_error_handler(NotAllowed, _refuse)
    for pages in (groups, members, rounds, challenges, operator):
        app.register_blueprint(pages.blueprint)


def _refuse(error: Missing | NotAllowed) -> ResponseReturnValue:
    db.session.rollback()
    refusal = NotFound if isinstance(error, Missing) else Forbidden
    return current_app.handle_http_exception(refusal(str(error) or None))
