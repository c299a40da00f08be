"""Settings, moving a record to another device, and deleting it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.devices import links
from app.errors import UserError
from app.players import belongings, recovery, services
from app.players.preferences import THEMES, Preferences
from app.players.visitor import change_preferences, current_visitor, returning_visitor
from app.record import record
from app.web import throttle
from app.web.formats import counted
from app.web.navigation import way_back
from app.web.qr import qr_code
from app.web.routing import EMBED, SITE, is_embedded, is_ticked

blueprint = Blueprint("devices", __name__)
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(THEMES=THEMES))


@blueprint.get("/settings")
def settings() -> str:
    return render_template("devices/settings.html", back=way_back())


@blueprint.post("/settings")
def save_settings() -> ResponseReturnValue:
    change_preferences(Preferences.from_fields(request.form))
    if back := way_back():
        return redirect(back, 303)
    flash("Settings saved.")
    return redirect(url_for(".settings"), 303)


@blueprint.get("/devices")
def devices(problem: str | None = None) -> str:
    visitor = current_visitor()
    code = recovery.current_code(visitor)
    shown = code and recovery.grouped(code)
    link = shown and url_for(".confirm_recovery", code=shown, _external=True)
    return render_template(
        "devices/devices.html",
        has_record=services.find_player(visitor) is not None,
        other_devices=links.count_others(visitor),
        code=shown,
        qr_code=link and qr_code(link, "QR code of your recovery link"),
        problem=problem,
    )


@blueprint.post("/devices/code")
def issue_code() -> ResponseReturnValue:
    throttle.spend(throttle.RECOVERY)
    visitor = returning_visitor()
    replace, unlink = (is_ticked(request.form.get(name)) for name in ("replace", "unlink"))
    others = links.count_others(visitor)
    try:
        recovery.issue_code(visitor, replace=replace, unlink_others=unlink)
    except UserError as problem:
        return devices(str(problem)), 422
    if replace:
        flash("This is your new code. The old one no longer works.")
    if unlink and others:
        flash(f"Unlinked {counted(others, 'other device')}. Only this one has your record now.")
    elif unlink:
        flash("No other device was linked, so there was none to unlink.")
    return redirect(url_for(".devices"), 303)


@blueprint.get("/recover")
def confirm_recovery() -> ResponseReturnValue:
    if "code" not in request.args:
        return redirect(url_for(".devices"))
    throttle.spend(throttle.RECOVERY)
    try:
        owner = recovery.owner_of(request.args["code"])
    except UserError as problem:
        return devices(str(problem)), 422
    visitor = current_visitor()
    here, there = record.load(visitor), record.of_player(owner, visitor.today)
    return render_template(
        "devices/recover.html",
        linked=owner == services.find_player(visitor),
        here=here,
        there=there,
        on_both=here.days_shared_with(there),
    )


@blueprint.post("/recover")
def recover() -> ResponseReturnValue:
    throttle.spend(throttle.RECOVERY)
    try:
        recovery.recover(returning_visitor(), request.form.get("code", ""))
    except UserError as problem:
        return devices(str(problem)), 422
    flash("Your record is on this device now, and your devices stay in step.")
    return redirect(url_for("archive.stats"), 303)


@blueprint.get("/delete", defaults={"shell": SITE})
@blueprint.get("/embed/delete", defaults={"shell": EMBED})
def confirm_deletion() -> str:
    visitor = current_visitor()
    stored = services.find_player(visitor) is not None
    return render_template("devices/delete.html", record=record.load(visitor) if stored else None)


@blueprint.post("/delete", defaults={"shell": SITE})
@blueprint.post("/embed/delete", defaults={"shell": EMBED})
def delete() -> ResponseReturnValue:
    if not belongings.delete_player(returning_visitor()):
        return redirect(url_for(".confirm_deletion"), 303)  # which says that there is no record
    if is_embedded():  # a frame has no cookie to carry a message
        return redirect(url_for(".confirm_deletion", done="yes"), 303)
    flash("Your history has been deleted.")
    return redirect(url_for("archive.stats"), 303)
