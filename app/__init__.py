"""Wordle Replay."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from app.settings import Settings


def create_app(settings: "Settings | None" = None) -> "Flask":
    """Build the app and bring its database up to date. Settings default to the environment's."""
    # Imported here so that the solver's process can import this package without loading Flask.
    from flask import Flask

    from app import database, paths, schema, web
    from app.admin import views as admin
    from app.archive import views as archive
    from app.coach import lab_views as lab
    from app.coach import views as coach
    from app.play import views as play
    from app.players import views as players
    from app.players import visitor
    from app.settings import Settings
    from app.site import services
    from app.site import views as site

    settings = settings or Settings.from_environment()
    app = Flask(__name__, static_folder=None, template_folder=paths.TEMPLATES)
    app.config["SETTINGS"] = settings

    database.init_app(app, settings.database)
    schema.migrate(settings.database)
    with app.app_context():
        app.secret_key = settings.secret_key or services.secret_key()

    web.init_app(app, settings)
    visitor.init_app(app)
    for feature in (play, archive, players, coach, lab, admin, site):
        app.register_blueprint(feature.blueprint)
    return app
