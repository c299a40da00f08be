from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import event

from app.groups import race, standings, tables
from app.groups.periods import Period, Span
from app.groups.rosters import Member
from app.rules import days
from app.rules.counting import Entry
from app.rules.status import Status
from app.storage.database import db
from tests.support.brought import bring
from tests.support.chats import chat, confirm, upload
from tests.support.moments import NOW, TODAY, path
from tests.support.site import set_word


def league(page):
    return [row.get_text(" ", strip=True) for row in page.soup.select(".league tbody tr")]


def test_points_go_by_the_puzzles_date_and_equal_points_share_a_place(player, group):
    dad, gran, _ = group.join("Dad"), group.join("Gran"), group.join("Grandad")
    player.win(220, 3), player.lose(221), player.win(227, 1)  # the last is on 1 February
    dad.win(220, 6), dad.win(221, 4)
    gran.win(196, 2), gran.play(path(221), "crane")

    assert player.client.get(f"{group.address}/table.csv?month=2022-01").text.splitlines() == [
        "nickname,played,won,points",
        "Gran,1,1,5",
        "Mum,2,1,4",
        "Dad,2,2,4",
        "Grandad,0,0,0",
    ]
    page = player.open(f"{group.address}?month=2022-01")
    assert league(page) == [
        "1 Gran 1 2.00 5",
        "2 Mum (you) 2 3.00 4",
        "2 Dad 2 5.00 4",
        "4 Grandad 0 – 0",
    ]
    assert [name.text for name in page.soup.select(".race g g text")] == ["Dad", "Mum", "Gran"]
    assert "25 January, 3/6 2 of 4 played" in page.text
    assert group.table("week=2022-W04")[:2] == [("Mum", "2", "1", "4"), ("Dad", "2", "2", "4")]
    assert group.table("year=2022")[0] == group.table("all=time")[0] == ("Mum", "3", "2", "10")
    assert {row[1] for row in group.table("year=2021") + group.table("")} == {"0"}


def test_only_each_dates_result_counts(app, player, group):
    player.win(220, 5)
    player.play(f"{path(220)}/again", "sugar")
    player.play(f"{path(413)}?edition=original", "aphid")
    player.lose(TODAY)  # a stand-in
    set_word(app, TODAY, "fuzzy")
    player.play(f"{path(TODAY)}?edition=official", "fuzzy")
    bring(app, {220: 1, 221: 4, 222: None})
    player.win(221, 1)
    assert group.table("all=time") == [("Mum", "3", "2", "5")]


def test_a_family_that_imports_its_chat_has_years_of_standings_at_once(player, group):
    family = chat(Mum=range(200, 1600), Dad=range(200, 1600, 2))
    for member, name in ((player, "Mum"), (group.join("Dad"), "Dad")):
        confirm(member, upload(member, family), sender=name)
    assert group.table("all=time") == [
        ("Mum", "1400", "1400", "4200"),
        ("Dad", "700", "700", "2100"),
    ]
    assert group.table("year=2023") == [("Mum", "365", "365", "1095"), ("Dad", "182", "182", "546")]
    assert len(group.day(220).soup.select(".boards .row")) == 8


def test_a_member_who_is_a_day_ahead_is_counted(player, group, clock):
    clock.shift(timedelta(hours=6))
    player.win(TODAY + 1, 2)
    assert group.table("all=time") == [("Mum", "1", "1", "5")]


@pytest.mark.only_on("sqlite")
def test_all_time_leads_to_its_years_and_a_year_to_its_months(player, group):
    year = player.open(player.open(f"{group.address}?all=time").link("2021"))
    months = [link.text for link in year.soup.select(".parts a")]
    assert months == ["Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
    assert player.open(year.link("Jun")).soup.select_one(".period h2").text == "June 2021"


@pytest.mark.only_on("sqlite")
def test_a_period_that_makes_no_sense_is_explained(player, group):
    reasons = {
        "month=2022-13": "Write one like 2022-01",
        "week=2022-W53": "Write one like 2022-W04",
        "year=22": "Write one like 2022",
        "month=2021-05": "That month has no puzzles",
        "year=2099": "That year has no puzzles",
    }
    for query, reason in reasons.items():
        page = player.open(f"{group.address}?{query}")
        assert (page.status, reason in page.text) == (404, True)


@pytest.mark.only_on("sqlite")
def test_a_table_takes_the_same_queries_however_many_members_there_are(app, player, group):
    def queries():
        statements = []
        with app.app_context():
            event.listen(db.engine, "after_execute", lambda *call: statements.append(call))
        player.open(f"{group.address}?month=2022-01")
        return len(statements)

    group.start_run(220, 222)
    alone = queries()
    for name in "ABC":
        group.join(name).win(220)
        bring(app, {221: 3})
    assert 0 < alone == queries()


@pytest.mark.only_on("sqlite")
def test_only_very_large_tables_are_rate_limited(player, group, monkeypatch):
    monkeypatch.setattr(tables, "_HUGE", 1_000)
    download = f"{group.address}/table.csv"
    replies = [player.client.get(f"{download}?all=time", buffered=True) for _ in range(21)]
    assert [reply.status_code for reply in replies] == [200] * 20 + [429]
    assert group.table("year=2022") == [("Mum", "0", "0", "0")]


@given(st.dates(days.FIRST_DATE, date(2026, 1, 9)), st.sampled_from(Span))
def test_periods_fit_together_and_their_addresses_lead_back_to_them(clock, day, span):
    period, today = Period.around(day, span), NOW.date()
    assert days.number_of(day) in period.numbers
    assert Period.asked_for(period.query, today) == period
    if earlier := period.earlier():
        assert earlier.numbers.stop == period.numbers.start
        assert earlier.later(today) == period
    else:
        assert period.numbers.start == 0


@settings(max_examples=50)
@given(st.lists(st.dictionaries(st.integers(0, 200), st.integers(1, 7), max_size=8), max_size=9))
def test_the_table_and_its_race_agree_with_a_plain_count(everyone):
    members = [Member(n, n, f"Player {n}", NOW) for n in range(len(everyone))]
    played = {
        player: [
            Entry(n, n, Status.LOST if result == 7 else Status.WON, min(result, 6), NOW)
            for n, result in results.items()
        ]
        for player, results in enumerate(everyone)
    }
    points = [sum(7 - result for result in results.values()) for results in everyone]
    table = standings.table(members, played)
    assert [each.points for each in table] == sorted(points, reverse=True)
    for each in table:
        assert each.points == points[each.member.id]
        assert each.place == 1 + sum(other > each.points for other in points)

    if members and (chart := race.of(table, me=members[-1])):
        assert bool(everyone[-1]) == any(n.standing.member == members[-1] for n in chart.lines)
        for line in chart.lines:
            end = race.HEIGHT * (1 - line.standing.points / max(points))
            assert float(line.corners.rpartition(",")[2]) == pytest.approx(end, abs=0.06)
        labels = [line.label_y for line in chart.lines]
        assert all(below - above > 14 for above, below in pairwise(labels))
        assert 0 <= labels[0] <= labels[-1] <= race.HEIGHT
