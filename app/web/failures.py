"""Turning whatever went wrong into a clear answer and a useful log line."""

from flask import Flask, Response, current_app, render_template, request
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from app.storage import damage
from app.storage.database import UNAVAILABLE, cause_of
from app.web.routing import is_htmx

_RETRY_SECONDS = 2
_LOGGED = (413, 429)
_TITLES = {404: "Nothing here", 429: "A little too fast", 503: "Back in a moment"}
_PLAIN_WORDS = {
    404: "There is no page or puzzle at this address.",
    405: "This address can’t be opened that way.",
    413: "That form has more fields than any of ours.",
    500: "Something went wrong on our side. Nothing you played has been lost.",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)
    for kind in UNAVAILABLE:
        app.register_error_handler(kind, _explain_outage)


def _explain(error: HTTPException) -> Response:
    response = current_app.make_response(error.get_response())
    status = response.status_code
    message = error.description or error.name
    if message == type(error).description:
        message = _PLAIN_WORDS.get(status, message)
    if status in _LOGGED:
        _log(status, message)
    if is_htmx():
        response.mimetype = "text/plain"
        response.set_data(message)
    else:
        title = _TITLES.get(status, "That didn’t work")
        response.set_data(render_template("error.html", title=title, message=message, code=status))
    return response


def _explain_outage(error: Exception) -> Response:
    _log(503, f"database unavailable: {cause_of(error)}")
    damage.note_if_damage(error)
    message = "The database isn’t available just now. Nothing is lost: try again in a moment."
    return _explain(ServiceUnavailable(message, retry_after=_RETRY_SECONDS))


def _log(status: int, message: str) -> None:
    # The route, never the URL, which can hold a token, a recovery code or a word.
    current_app.logger.warning("%d for %s: %s", status, request.endpoint, message)
