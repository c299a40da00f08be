import io
import sys
from datetime import timedelta
from functools import partial

import pytest
from werkzeug.security import generate_password_hash

from app.admin import access
from tests.support.player import HTMX, Page, Player
from tests.support.routes import every_route
from tests.support.site import ADMIN_PASSWORD, dump

ONCE = pytest.mark.only_on("sqlite")  # for a test whose SQL others run on both databases


@pytest.fixture
def quick_hashes(monkeypatch):
    """Scrypt with little work, for a test that hashes a dozen passwords."""
    quick = partial(generate_password_hash, method="scrypt:1024:8:1")
    monkeypatch.setattr(access, "generate_password_hash", quick)


def signed_in(player):
    return player.client.get("/admin/latest").status_code == 200


def sign_in(app, password):
    player = Player(app)
    player.client.post("/admin/login", data={"password": password})
    return player


@pytest.mark.parametrize("cookie", [None, "forged"])
@ONCE
def test_every_admin_route_fragment_and_download_refuses_a_stranger(app, admin, player, cookie):
    if cookie:
        player.client.set_cookie("admin", cookie, path="/admin")
    routes = [route for route in every_route(app) if route[1].startswith("/admin")]
    assert len(routes) > 8
    for method, address, _ in routes:
        if address != "/admin/login":
            for query in ("", "?csv=openers"):
                page = player.client.open(address + query, method=method)
                assert (page.status_code, page.location.partition("?")[0]) == (303, "/admin/login")
            assert player.client.open(address, method=method, headers=HTMX).status_code == 401


@ONCE
def test_a_page_that_another_feature_serves_under_admin_is_guarded_too(app):
    for address in ("/admin/other", "/administer"):
        app.add_url_rule(address, address, lambda: "private")
    assert Player(app).client.get("/admin/other").status_code == 303
    assert Player(app).open("/administer").text == "private"
    assert sign_in(app, ADMIN_PASSWORD).open("/admin/other").text == "private"


@ONCE
def test_signing_in_returns_to_the_page_asked_for(app):
    def landing(player, login):
        for password in ("mistyped", ADMIN_PASSWORD):
            fields = {each["name"]: each["value"] for each in login.soup.select("[type=hidden]")}
            response = player.client.post("/admin/login", data=fields | {"password": password})
            login = Page(response)
        player.post("/admin/logout")
        return response.location

    player, wanted = Player(app), "/admin/word?word=sugar&from=25%20Jan%202022"
    assert landing(player, player.open(wanted.replace("%20", "+"))) == wanted
    poll = player.client.get(
        "/admin/latest", headers=HTMX | {"Referer": f"http://localhost{wanted}"}
    )
    assert landing(player, player.open(poll.headers["HX-Redirect"])) == wanted
    assert landing(player, player.open("/admin/login?back=//elsewhere.invalid")) == "/admin"


@pytest.mark.parametrize("password", ["", "admin", ADMIN_PASSWORD[:-1], "ünï\0code"])
@ONCE
def test_a_wrong_password_is_refused(app, password):
    assert not signed_in(sign_in(app, password))


@ONCE
def test_with_no_password_set_nobody_can_sign_in(make_app):
    assert not signed_in(sign_in(make_app(admin_password=None), ""))


def test_a_password_is_generated_once_and_only_its_hash_is_kept(make_app):
    app = make_app(admin_password=None)
    with app.app_context():
        password, second = access.generate_first_password(), access.generate_first_password()
    assert second is None
    assert signed_in(sign_in(app, password))
    assert password not in str(dump(app))


def test_a_sign_in_expires(admin, clock):
    clock.shift(timedelta(hours=11))
    assert signed_in(admin)
    clock.shift(timedelta(hours=1))
    assert not signed_in(admin)


def test_a_sign_in_made_while_the_clock_was_ahead_ends_when_it_is_corrected(app, clock):
    clock.shift(timedelta(days=10))
    operator = sign_in(app, ADMIN_PASSWORD)
    clock.shift(timedelta(days=-10))
    assert not signed_in(operator)


def test_signing_out_makes_even_a_copied_cookie_worthless(admin):
    token = admin.client.get_cookie("admin", path="/admin").value
    admin.post("/admin/logout")
    admin.client.set_cookie("admin", token, path="/admin")
    assert not signed_in(admin)


@pytest.mark.usefixtures("quick_hashes")
def test_the_command_changes_the_password_and_ends_sign_ins(make_app, cli, environment):
    environment.delenv("WORDLE_ADMIN_PASSWORD")
    app = make_app()

    def change_to(password, encoding="utf-8"):
        piped = io.BytesIO(f"{password}\r\n".encode(encoding))
        environment.setattr(sys, "stdin", io.TextIOWrapper(piped))
        return cli("admin-password")

    change_to("the first one")
    operator = sign_in(app, "the first one")
    assert "at least 8" in change_to("short").failure
    assert signed_in(operator)
    change_to("the second one")
    assert not signed_in(operator)
    assert not signed_in(sign_in(app, "the first one"))
    assert signed_in(sign_in(app, "the second one"))
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        change_to(f"café {encoding}", encoding)
        assert signed_in(sign_in(app, f"café {encoding}"))


@ONCE
def test_changing_the_setting_ends_sign_ins_too(make_app, admin):
    token = admin.client.get_cookie("admin", path="/admin").value
    for password, valid in ((ADMIN_PASSWORD, True), ("another password", False)):
        elsewhere = Player(make_app(admin_password=password))
        elsewhere.client.set_cookie("admin", token, path="/admin")
        assert signed_in(elsewhere) == valid
