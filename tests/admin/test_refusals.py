from collections import Counter
from datetime import timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from app.games import refusals
from app.rules import days
from app.storage.database import db
from tests.support.moments import NOW, TODAY, path
from tests.support.player import SUGAR
from tests.support.site import count, query


def test_the_counter_is_capped_and_drops_the_rarest(app, player, monkeypatch):
    monkeypatch.setattr(refusals, "MOST_WORDS", 3)
    player.play(SUGAR, "aaaaa", "aaaaa", "bbbbb", "abc", "ccccc", "ddddd", "eeeee")
    kept = query(app, "SELECT word, times FROM refused_words ORDER BY word")
    assert kept == [("aaaaa", 2), ("ddddd", 1), ("eeeee", 1)]


def test_a_word_tried_today_too_keeps_its_earlier_count_on_show(player, admin):
    player.play(SUGAR, "asdfg", "asdfg")
    player.play(path(TODAY), "asdfg", "qwert")
    assert admin.client.get("/admin?csv=refused").text.split()[1:] == ["asdfg,2"]
    everything = admin.client.get("/admin?csv=refused&spoilers=show").text
    assert everything.split()[1:] == ["asdfg,3", "qwert,1"]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 3), st.sampled_from("abc"))))
def test_it_equals_a_recount_as_puzzles_end_and_stays_small(app, clock, tries):
    query(app, "DELETE FROM refused_words")
    clock.move_to(NOW)
    made = []
    with app.app_context():
        for hours_later, days_back, letter in tries:
            clock.shift(timedelta(hours=hours_later))
            made.append((letter * 5, days.newest_number(days.now()) - days_back))
            refusals.count(db.session.connection(), {made[-1][0]: 1}, made[-1][1])
            hidden_from = days.oldest_current_number(days.now())
            recount = Counter(word for word, number in made if number < hidden_from)
            assert dict(refusals.commonest(hidden_from, None)) == recount
        db.session.commit()
    assert count(app, "refused_words") <= 3 * 4  # the past, and up to three current puzzles
