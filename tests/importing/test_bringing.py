import csv
import logging
import random
import secrets
import tempfile
from functools import partial

import pytest
from sqlalchemy import event

from app.results.files import MOST_BYTES
from app.storage.database import db
from app.web import throttle
from tests.support.chats import bring, chat, confirm, message, shared, upload, zipped
from tests.support.moments import NOW, TODAY, path
from tests.support.player import HTMX, SUGAR, Player
from tests.support.routes import every_route
from tests.support.site import count, dump, set_word, together

MISSED = range(988, 995)  # 3 to 9 March 2024
FAMILY = chat(Player_A=[n for n in range(980, 1000) if n not in MISSED], Player_B=[981, 990])


def label(player, number):
    page = player.open(path(number).replace("puzzle", "archive")[:-3])
    return page.soup.select_one(f".month a[href^='{path(number)}']")["aria-label"].split(", ", 2)[2]


def download(player):
    return list(csv.DictReader(player.client.get("/stats/history.csv").text.splitlines()))


def test_a_new_visitor_uploads_a_chat_taps_a_name_and_goes_to_the_first_day_missed(app, player):
    for address in ("/archive", "/stats"):
        assert player.open(address).link("Bring your history") == "/import"
    preview = upload(player, zipped({"_chat.txt": FAMILY + message("Player A", "Worldle #5 3/6")}))
    assert [radio["value"] for radio in preview.soup.select("[name=sender]")] == [
        "Player A",
        "Player B",
    ]
    assert (
        "Player A 13 results 13 new results , 24 February to 14 March 2024."
        " Left out: 1 from another game"
    ) in preview.text
    assert count(app, "players") == 0

    calendar = confirm(player, preview, "Player A")
    assert calendar.link("Next unplayed") == path(MISSED[0])
    assert "3 to 9 March 2024: 7 days" in calendar.text
    assert [label(player, n) for n in (987, 990)] == [
        "won in 4, brought from elsewhere",
        "unplayed",
    ]


def test_the_same_file_adds_nothing_and_a_longer_one_only_its_new_days(app, player):
    preview = upload(player, FAMILY)
    tabs = [player.with_same_cookie(app) for _ in range(3)]
    together(*(partial(confirm, tab, preview, "Player B") for tab in tabs))
    assert "Nothing new. Left out: 2 that you have already brought" in upload(player, FAMILY).text
    assert "with another score" in player.post("/import", text=shared(981, 2)).text
    confirm(player, upload(player, FAMILY + chat(Player_B=[1001])), "Player B")
    assert [count(app, table) for table in ("players", "imports", "brought_results")] == [1, 2, 3]


def test_each_import_can_be_undone_by_its_owner_alone(app, player):
    bring(player, shared(1), shared(2))
    bring(player, shared(3))
    latest, first = (
        field["value"] for field in player.open("/import").soup.select("[name=import_id]")
    )
    assert "already gone" in Player(app).post("/import/undo", import_id=latest).text
    assert "is undone" in player.post("/import/undo", import_id=first).text
    assert [row["number"] for row in download(player)] == ["3"]


def test_a_streak_carries_on_here_and_the_record_is_seen_with_or_without(player):
    later = f"Archive January 25, 2022\n{shared(TODAY - 3)}"
    bring(player, later, shared(TODAY - 2, 3), shared(TODAY - 1, 3))
    player.win(TODAY, turns=2)
    both = player.open("/stats")
    assert [both.figures[name] for name in ("Played", "Average", "Streak")] == ["4", "3.00", "3"]
    assert both.text.count("Brought won in") == 3
    assert all(grid.select_one("path.correct")["d"] for grid in both.soup.select("svg.grid"))
    here = player.open(both.link("only games played here")).figures
    assert [here[name] for name in ("Played", "Average", "Streak")] == ["1", "2.00", "1"]


def test_a_brought_date_is_played_as_a_replay_and_its_board_says_so_first(app, player):
    bring(player, shared(220, 4))
    board = player.open(SUGAR)
    assert "elsewhere: 4/6. A game here is a replay" in board.text
    assert "sugar" not in (board.html + player.open("/stats").html + str(download(player))).lower()
    assert "replay" in player.win(220, turns=2).soup.find(id="share-text").text
    assert label(player, 220) == "won in 4, brought from elsewhere"
    assert player.open("/stats").figures["Average"] == "4.00"
    assert "Players" not in Player(app).win(220).figures  # nor is it in the crowd's figures


def test_a_game_finished_here_before_stands(player):
    player.lose(220)
    player.play(path(221), "crane")
    preview = player.post("/import", text=shared(220) + shared(221))
    assert "1 for a day that you have already finished here" in preview.text
    confirm(player, preview)
    assert [label(player, 220), label(player, 221)] == ["lost", "won in 4, brought from elsewhere"]


def test_a_result_shared_from_this_site_is_read_back_unless_it_was_a_replay(app, player):
    texts = [player.win(220, turns=3), player.win(221), player.play(f"{path(221)}/again", "whack")]
    texts.append(player.play(f"{path(413)}?edition=original", "aphid"))
    first, _, replay, original = (page.soup.find(id="share-text").text for page in texts)
    elsewhere = Player(app)
    bring(elsewhere, first, replay, original)
    assert [(row["number"], row["turns"], row["daily"]) for row in download(elsewhere)] == [
        ("220", "3", "no")
    ]


def test_a_result_pasted_into_find_offers_to_be_saved(player):
    board = player.open("/find", query_string={"q": shared(220, 3).replace("\n", " ")})
    offer = board.soup.select_one("form[action='/import'] [name=text]")
    assert board.board["data-date"] == "2022-01-25"
    bring(player, offer["value"])
    assert download(player)[0]["colours"] == "'-Y--- Y-G-- GGGGG"


def test_marked_days_are_skipped_and_count_in_no_figure(app, player):
    preview = player.post("/import", **{"from": "2026-01-01", "to": path(TODAY - 1)[-10:]})
    assert count(app, "imports") == 0
    confirm(player, preview)
    board = player.post(player.open(SUGAR).soup.select_one("form[action$='/mark']")["action"])
    assert "Marked as played elsewhere" in board.text
    assert player.client.get(f"{path(219)}/next").location == path(221)
    figures = player.win(TODAY) and player.open("/stats").figures
    assert (figures["Played"], figures["Streak"]) == ("1", "1")

    player.post(f"{SUGAR}/unmark")
    bring(player, shared(TODAY - 1))
    assert [label(player, number) for number in (220, TODAY - 2, TODAY - 1)] == [
        "unplayed",
        "marked as played",
        "won in 4, brought from elsewhere",
    ]


def test_the_download_moves_a_whole_history_to_another_site(make_app, new_database, player):
    player.win(TODAY - 400, turns=3)
    bring(player, shared(220, 7, hard=True), "Wordle 221 2/6")
    player.win(220)
    player.post(f"{path(5)}/mark")
    rows = download(player)
    assert [row["source"] for row in rows] == ["marked", "brought", "here", "brought", "here"]

    moved = Player(make_app(database_url=new_database()))
    confirm(moved, upload(moved, player.client.get("/stats/history.csv").data, "history.csv"))
    kept = ("number", "daily", "hard", "status", "turns", "colours")
    assert [[row[name] for name in kept] for row in download(moved)] == [
        [row[name] for name in kept] for row in rows[:2] + rows[3:]
    ]
    assert moved.open("/stats").figures == player.open("/stats").figures


def test_results_brought_on_two_devices_count_once_when_they_are_linked(app, player):
    phone = Player(app)
    bring(phone, shared(220, 3))
    bring(player, shared(220, 5), shared(221, 5))
    assert player.post("/recover", code=phone.recovery_code()).figures["Average"] == "4.00"
    assert [row["turns"] for row in download(player)] == ["3", "5"]
    player.post("/delete")
    assert [count(app, table) for table in ("imports", "brought_results")] == [0, 0]


def test_no_message_name_or_number_is_kept_or_logged(
    app, player, caplog, capfd, monkeypatch, tmp_path
):
    (spool := tmp_path / "spool").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(spool))
    caplog.set_level(logging.DEBUG)
    private = ("Zebulon", "555 0100", "hidden under the mat")
    talk = message("+1 555 0100", f"The key is hidden under the mat\n{shared(1)}") * 5000
    confirm(player, upload(player, talk + message("Zebulon", shared(2)), "Zebulon.txt"), "Zebulon")
    upload(player, '{"messages": [{"from": "Zebulon", "te')
    traces = str(dump(app)) + caplog.text + str(capfd.readouterr()) + str(player.client._cookies)
    assert [secret for secret in private if secret in traces] == []
    assert (list(spool.iterdir()), count(app, "brought_results")) == ([], 1)
    assert [count(app, table) for table in ("games", "guesses")] == [0, 0]


def test_a_senders_name_stays_text(player):
    preview = upload(player, chat(**{'<b onclick="x">': [1], "B": [2]}))
    assert preview.soup.select("[onclick]") == []
    assert "Added 1 result" in confirm(player, preview, '<b onclick="x">').text


@pytest.mark.only_on("sqlite")
def test_bad_input_is_explained_and_pasted_text_is_kept(player):
    refused = player.post("/import", text="Wordle was fun <3")
    assert (refused.status, refused.soup.textarea.text) == (422, "Wordle was fun <3")
    assert "Nothing was sent" in player.post("/import").text
    assert "comes after the last" in player.post("/import", **{"from": "#9", "to": "#5"}).text
    assert "isn’t out yet" in player.post("/import", **{"from": "#9", "to": "2999-01-01"}).text
    assert "preview is incomplete" in player.post("/import", results="forged").text
    assert "tap your name" in confirm(player, upload(player, FAMILY)).text
    too_large = upload(player, bytes(MOST_BYTES + 200_000))
    assert (too_large.status, "export without media" in too_large.text) == (413, True)


@pytest.mark.only_on("sqlite")
def test_imports_are_rate_limited(player):
    replies = [player.client.post("/import") for _ in range(throttle.IMPORTS.rate.amount + 1)]
    assert [reply.status_code for reply in replies[-2:]] == [422, 429]


def test_two_thousand_results_take_no_more_queries_than_one(app, player):
    def queries():
        statements = []
        with app.app_context():
            engine = db.engine
        note = lambda *arguments: statements.append(arguments)  # noqa: E731
        event.listen(engine, "before_cursor_execute", note)
        for address in ("/archive", "/stats"):
            assert player.client.get(address).status_code == 200
        event.remove(engine, "before_cursor_execute", note)
        return len(statements)

    bring(player, shared(0))
    with_one = queries()
    assert "Added 1,999 results" in bring(player, *map(shared, range(2000))).text
    assert queries() == with_one


@pytest.mark.only_on("sqlite")
def test_after_bringing_todays_result_no_page_tells_two_answers_apart(
    make_app, new_database, clock, monkeypatch
):
    def transcript(answer):
        clock.move_to(NOW, tick=False)
        chance = random.Random(1)
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(random, "choice", chance.choice)
        app = make_app(database_url=new_database(), secret_key="the same for both")
        set_word(app, TODAY, answer)
        Player(app).play("/", answer)
        player = Player(app)
        preview = player.post("/import", text=shared(TODAY, 2))
        sent = [preview.html, confirm(player, preview).html]
        for method, address, _ in every_route(app, TODAY):
            for headers in ({}, HTMX) if method == "GET" else ():
                reply = player.client.get(address, headers=headers)
                sent.append((address, reply.status, list(reply.headers), reply.data))
        return sent

    for one, other in zip(transcript("shake"), transcript("fuzzy"), strict=True):
        assert one == other
