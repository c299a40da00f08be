"""A link as a QR code."""

import segno
from markupsafe import Markup


def qr_code(link: str, title: str) -> Markup:
    """Dark on white in every theme, which is what cameras read best."""
    code = segno.make(link, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
