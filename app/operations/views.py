"""What a monitor asks of the site."""

from flask import Blueprint, Response, current_app

from app.storage import values
from app.storage.database import UNAVAILABLE, cause_of

blueprint = Blueprint("operations", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """200 only if a guess could be saved right now."""
    try:
        values.check_writable()
    except UNAVAILABLE as error:
        current_app.logger.warning("Health check failed: %s", cause_of(error))
        return Response("database unavailable\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")
