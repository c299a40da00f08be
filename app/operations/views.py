"""What a monitor asks of the site."""

from dataclasses import asdict

from flask import Blueprint, Response, current_app, jsonify, request

from app.operations import health
from app.storage.database import UNAVAILABLE, cause_of

blueprint = Blueprint("operations", __name__)


@blueprint.get("/healthz", endpoint="health")
def show_health() -> Response:
    """200 only if a guess could be saved right now."""
    return _plain("ok", 200) if health.can_save_a_guess() else _plain("database damaged", 503)


@blueprint.get("/statusz", endpoint="status")
def show_status() -> Response:
    """200 only if nothing needs the operator."""
    return _as_json(health.status())


def _report_outage(error: Exception) -> Response:
    current_app.logger.warning("Health check failed: %s", cause_of(error))
    if request.endpoint == "operations.status":
        return _as_json(health.Status(["The database is unavailable."]))
    return _plain("database unavailable", 503)


for kind in UNAVAILABLE:
    blueprint.register_error_handler(kind, _report_outage)


def _plain(text: str, code: int) -> Response:
    return Response(f"{text}\n", code, mimetype="text/plain")


def _as_json(status: health.Status) -> Response:
    backed_up = status.last_backup_at and status.last_backup_at.isoformat(timespec="seconds")
    response = jsonify(asdict(status) | {"ok": not status.problems, "last_backup_at": backed_up})
    response.status_code = 503 if status.problems else 200
    return response
