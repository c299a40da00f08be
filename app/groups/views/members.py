"""Joining a group, and the page on which its members run it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.groups import membership, names, rosters
from app.groups.views.forms import GROUP, back_to_groups, form_of
from app.players.visitor import current_visitor, returning_visitor
from app.web import throttle
from app.web.routing import is_ticked

blueprint = Blueprint("members", __name__)


@blueprint.before_request
def _limit_invitations() -> None:
    if "invitation" in (request.view_args or {}):
        throttle.spend(throttle.INVITATIONS)


@blueprint.get("/join/<key:invitation>")
def invited(invitation: str, problem: str | None = None) -> ResponseReturnValue:
    found = membership.invitation(current_visitor(), invitation)
    if found.is_member and not problem:
        return redirect(url_for("groups.table", group_id=found.group_id))
    return render_template("groups/join.html", invitation=found, problem=problem)


@blueprint.post("/join/<key:invitation>")
@form_of(invited)
def join(invitation: str) -> ResponseReturnValue:
    group_id = membership.join(returning_visitor(), invitation, request.form.get("nickname", ""))
    return redirect(url_for("groups.table", group_id=group_id), 303)


@blueprint.get(f"{GROUP}/members")
def members(group_id: str, problem: str | None = None) -> str:
    roster = rosters.load(current_visitor(), group_id)
    return render_template("groups/members.html", roster=roster, problem=problem)


@blueprint.post(f"{GROUP}/nickname")
@form_of(members)
def change_nickname(group_id: str) -> ResponseReturnValue:
    membership.change_nickname(current_visitor(), group_id, request.form.get("nickname", ""))
    return _back_to_members(group_id, "Your nickname is changed.")


@blueprint.post(f"{GROUP}/name")
@form_of(members)
def rename(group_id: str) -> ResponseReturnValue:
    membership.rename(current_visitor(), group_id, request.form.get("name", ""))
    return _back_to_members(group_id, "The group is renamed.")


@blueprint.post(f"{GROUP}/invitation")
@form_of(members)
def replace_invitation(group_id: str) -> ResponseReturnValue:
    membership.replace_invitation(current_visitor(), group_id)
    return _back_to_members(group_id, "This is the new invitation. The old one no longer works.")


@blueprint.post(f"{GROUP}/remove")
@form_of(members)
def remove(group_id: str) -> ResponseReturnValue:
    replace = is_ticked(request.form.get("replace"))
    member_id = request.form.get("member", 0, type=int)
    gone = membership.remove(current_visitor(), group_id, member_id, new_invitation=replace)
    also = " The invitation is a new one." if replace else ""
    return _back_to_members(group_id, f"{names.in_plain_text(gone.nickname)} is removed.{also}")


@blueprint.post(f"{GROUP}/leave")
@form_of(members)
def leave(group_id: str) -> ResponseReturnValue:
    left = membership.leave(current_visitor(), group_id)
    return back_to_groups(f"You have left {names.in_plain_text(left.name)}. You keep your games.")


@blueprint.post(f"{GROUP}/delete")
@form_of(members)
def disband(group_id: str) -> ResponseReturnValue:
    membership.disband(current_visitor(), group_id)
    return back_to_groups("The group is deleted. Everyone keeps their own games.")


def _back_to_members(group_id: str, message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for(".members", group_id=group_id), 303)
