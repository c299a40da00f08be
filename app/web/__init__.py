"""What every page rests on: security, static files, errors, charts and downloads."""

from flask import Flask

from app.settings import Settings
from app.web import assets, charts, compression, failures, formats, routing, security, throttle


def init_app(app: Flask, settings: Settings) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "extensions": ["jinja2.ext.do"],
    }
    app.jinja_env.globals.update(site_name=settings.site_name, charts=charts)
    compression.init_app(app)  # first, so that it runs last and sees the finished response
    security.init_app(app, settings.trusted_proxies)
    throttle.init_app(app, enabled=settings.rate_limits)
    for part in (routing, assets, formats, failures):
        part.init_app(app)
