import gzip
import re

import brotli
import pytest

from app.web import charts
from tests.support.player import SUGAR


def test_static_files_are_cached_for_good_under_names_that_hash_their_content(player):
    addresses = re.findall(r'"(/static/[^"]+)"', player.open(SUGAR).html)
    assert any("htmx-2.0.11" in address for address in addresses)
    for address in addresses:
        response = player.client.get(address)
        assert re.search(r"\.[0-9a-f]{10}\.", address)
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert "Set-Cookie" not in response.headers
    assert player.client.get("/static/site.0123456789.css").status_code == 404


@pytest.mark.parametrize(
    ("address", "encoding"),
    [("/static/site.css", "br"), ("/static/site.css", "gzip"), (SUGAR, "gzip"), ("/lost", "gzip")],
)
def test_the_app_compresses_what_it_sends(player, address, encoding):
    expand = {"br": brotli.decompress, "gzip": gzip.decompress}[encoding]
    response = player.client.get(address, headers={"Accept-Encoding": encoding})
    assert "Accept-Encoding" in response.headers["Vary"]
    assert expand(response.data) == player.client.get(address).data


def test_htmx_keeps_its_licence(player):
    assert "Zero-Clause BSD" in player.client.get("/static/vendor/htmx-LICENSE.txt").text


def test_the_manifest_names_the_site_and_real_icons(make_app):
    client = make_app(site_name="Our <Club>").test_client()
    manifest = client.get("/manifest.webmanifest").json
    assert (manifest["name"], manifest["display"]) == ("Our <Club>", "standalone")
    for icon in manifest["icons"]:
        width = int.from_bytes(client.get(icon["src"]).data[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert "Our &lt;Club&gt;" in client.get("/").text


def test_a_chart_keeps_labels_as_text_and_copes_with_no_data(app):
    with app.app_context():
        assert "<b>" not in charts.bars("<b>", {"<b>": 0})
        assert "0,100.0 1000,100.0" in charts.areas("One day", {"Games": [0]}, {0: "today"})


@pytest.mark.parametrize(("value", "top"), [(0, 2), (3, 4), (84, 100), (100, 100), (1233, 1600)])
def test_an_axis_ends_on_a_round_number(value, top):
    assert charts.round_up(value) == top
