"""The operator's list of groups. Like every address under /admin, it needs the sign-in."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.errors import UserError
from app.groups import names, oversight
from app.web.routing import small_number

blueprint = Blueprint("admin_groups", __name__, url_prefix="/admin/groups")
_PAGE_SIZE = 100


@blueprint.get("")
def index(problem: str | None = None) -> str:
    page = small_number(request.args.get("page")) or 1
    found = oversight.summaries(skip=(page - 1) * _PAGE_SIZE, most=_PAGE_SIZE + 1)
    return render_template(
        "groups/operator.html",
        groups=found[:_PAGE_SIZE],
        page=page,
        has_more=len(found) > _PAGE_SIZE,
        problem=problem,
    )


@blueprint.post("/<key:group_id>/delete")
def delete(group_id: str) -> ResponseReturnValue:
    try:
        name = oversight.delete_group(group_id)
    except UserError as problem:
        return index(str(problem)), 404
    flash(f"The group {names.in_plain_text(name)} is deleted. Its members keep their games.")
    return redirect(url_for(".index"), 303)
