"""The player's groups."""

from flask import Blueprint, render_template

blueprint = Blueprint("groups", __name__)


@blueprint.get("/groups")
def index() -> str:
    return render_template("groups/index.html")
