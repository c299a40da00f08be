"""What every request is checked for, and what every response says about itself."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from flask import Flask, Request, Response, abort, current_app, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix

from app.web.routing import is_embedded

View = TypeVar("View", bound=Callable[..., object])


class BodyLimit(NamedTuple):
    most_bytes: int
    refusal: str


USUAL_BODY = BodyLimit(16_000, "That request is too large: the limit is 16 kB.")
_READS = ("GET", "HEAD", "OPTIONS")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; form-action 'self'; base-uri 'none'"
)
# The embed has no such rule, since even `frame-ancestors *` would refuse a page in a local file.
_UNFRAMED_POLICY = f"{_POLICY}; frame-ancestors 'none'"


def init_app(app: Flask, trusted_proxies: int) -> None:
    app.config.update(MAX_CONTENT_LENGTH=USUAL_BODY.most_bytes + 1, SESSION_COOKIE_SAMESITE="Lax")
    app.session_interface = _Sessions()
    app.before_request(_refuse_bad_requests)
    app.after_request(_add_headers)
    if trusted_proxies:
        # Proxies add to X-Forwarded-For, but most replace X-Forwarded-Proto: its last value counts.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=trusted_proxies, x_proto=1)  # type: ignore[method-assign]


def takes_up_to(most_bytes: int, refusal: str) -> Callable[[View], View]:
    """Let a view take a larger body than usual. Past that, the answer is a 413 in these words."""

    def mark(view: View) -> View:
        vars(view)["body_limit"] = BodyLimit(most_bytes, refusal)
        return view

    return mark


def body_limit(app: Flask, endpoint: str | None) -> BodyLimit:
    return getattr(app.view_functions.get(endpoint or ""), "body_limit", USUAL_BODY)


def set_cookie(response: Response, name: str, value: str, *, seconds: int, path: str = "/") -> None:
    """Set a cookie that scripts can't read and other sites can't write with."""
    response.set_cookie(
        name, value, seconds, path=path, secure=request.is_secure, httponly=True, samesite="Lax"
    )


def is_cross_site_write() -> bool:
    """Browsers say where a request comes from, so CSRF needs no token. Other clients pass."""
    if request.method in _READS:
        return False
    if (site := request.headers.get("Sec-Fetch-Site")) is not None:
        return site not in ("same-origin", "none")
    if (origin := request.headers.get("Origin")) is None:
        return False
    try:
        return urlsplit(origin).netloc != request.host
    except ValueError:
        return True


class _Sessions(SecureCookieSessionInterface):
    """Flask's session, which carries only flashed messages."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if self.get_cookie_name(app) not in request.cookies or not app.secret_key:
            return self.session_class()  # nearly always, and it saves setting up the signer
        return super().open_session(app, request)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def _refuse_bad_requests() -> None:
    if not request.host and request.environ.get("HTTP_HOST"):
        abort(400, "That address has no valid host name.")
    if is_cross_site_write():
        current_app.logger.warning("403 for %s: a write from another site", request.endpoint)
        abort(403, "That form was sent from another site, so nothing was changed.")
    limit = body_limit(current_app, request.endpoint)
    if limit is not USUAL_BODY:
        request.max_content_length = request.max_form_memory_size = limit.most_bytes + 1
    size = request.content_length
    if size is None and request.method not in _READS:
        size = len(request.get_data())  # sent in chunks: Werkzeug cuts it short without a word
    if (size or 0) > limit.most_bytes:
        abort(413, limit.refusal)


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint != "static" or response.status_code >= 400:  # an error is a page
        response.headers.extend(
            {
                "Content-Security-Policy": _POLICY if is_embedded() else _UNFRAMED_POLICY,
                "Referrer-Policy": "same-origin",
                "Cache-Control": "no-store",
            }
        )
    return response
