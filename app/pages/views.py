"""Pages about the site, and what browsers and crawlers ask of it."""

from functools import partial

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.errors import UserError
from app.pages.snippet import frame_address
from app.settings import current_settings
from app.web.navigation import way_back

blueprint = Blueprint("pages", __name__)

_PAPER = "#f8f6f0"  # --paper in static/css/theme.css


@blueprint.get("/help")
def how_to_play() -> str:
    return render_template("pages/help.html", back=way_back())


@blueprint.get("/privacy")
def privacy() -> str:
    return render_template("pages/privacy.html")


@blueprint.get("/embedding")
def embedding() -> ResponseReturnValue:
    chosen_date, theme = request.args.get("date", "").strip(), request.args.get("theme", "")
    page = partial(render_template, "pages/embedding.html", chosen_date=chosen_date, theme=theme)
    try:
        return page(address=frame_address(chosen_date, theme))
    except UserError as problem:
        return page(problem=problem), 422


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    response = jsonify(
        name=current_settings().site_name,
        start_url=url_for("play.today"),
        display="standalone",
        background_color=_PAPER,
        theme_color=_PAPER,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    return redirect(url_for("static", filename="img/icon-192.png"))


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Keep crawlers to the pages that cost nothing to serve."""
    closed = ("/admin", "/embed/", "/lab/", "/puzzle/*/", "/random", "/recover", "/solver?")
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in closed)]
    return Response("\n".join(lines) + "\n", mimetype="text/plain")
