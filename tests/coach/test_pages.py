import pytest

from app.rules import hard_mode
from app.rules.colours import Row
from app.solver.lexicon import everyday_words
from app.solver.options import Method
from tests.support.moments import TODAY, path
from tests.support.player import HTMX, MISSES, SUGAR, Page
from tests.support.site import query, set_word

HINTS = f"{SUGAR}/suggestions"


def suggested(page):
    return [link["data-draft"] for link in page.soup.select("[data-draft]")]


def assisted(app):
    return query(app, "SELECT count(*) FROM games WHERE assisted") == [(1,)]


def test_the_count_comes_first_shows_no_word_and_marks_nothing(app, player):
    assert "likely word" not in player.play(SUGAR, "crane", "solar").text
    page = player.open(HINTS)
    assert "left, 7 possible" in page.text
    assert (page.words, suggested(page), assisted(app)) == (["crane", "solar"], [], False)


@pytest.mark.parametrize("method", Method)
def test_showing_words_marks_the_game_assisted(app, player, method):
    player.play(SUGAR, "crane")
    panel = Page(player.client.post(HINTS, data={"method": method}, headers=HTMX))
    assert (panel.soup.html, len(suggested(panel)) > 0, assisted(app)) == (None, True, True)
    assert all(line.em.text for line in panel.soup.select("[data-draft]"))
    assert "with hints" in player.guess("sugar").soup.find(id="share-text").text


def test_a_clue_comes_between_the_count_and_the_words_and_marks_the_game(app, player):
    player.play(SUGAR, "crane", "solar")
    button = player.open(HINTS).soup.find("button", string="Give me a clue")

    page = player.post(HINTS, **{button["name"]: button["value"]})

    assert "s__ar Most have G third." in page.text
    assert "Worth trying: g in 2" in page.text
    assert (suggested(page), "sugar" in page.text.lower(), assisted(app)) == ([], False, True)
    assert page.soup.find(id="suggest")["value"] == "everyday"


def test_pages_suggest_everyday_words_unless_best_is_asked_for(player):
    player.play(SUGAR, "adieu")
    usual, best = player.post(HINTS), player.post(HINTS, method="best")
    elsewhere = player.open("/solver?word=adieu&colours=Y---Y")

    assert set(suggested(usual)) <= everyday_words()
    assert suggested(usual) == suggested(elsewhere) != suggested(best)
    assert usual.soup.select_one("[aria-pressed=true]")["value"] == "everyday"


@pytest.mark.parametrize("method", Method)
def test_an_obscure_word_that_fits_is_marked_as_unusual_and_no_reason_is_repeated(player, method):
    page = player.open(f"/solver?word=crane&colours=-Y--Y&word=jerky&colours=-GGGG&method={method}")
    tags = {link["data-draft"]: link.em.text for link in page.soup.select("[data-draft]")}
    assert tags == {"perky": "could win"} | ({} if method == "everyday" else {"kerky": "unusual"})

    page = player.open(f"/solver?word=crane&colours=Y-Y--&word=patch&colours=-GGGG&method={method}")
    reasons = [reason.text for reason in page.soup.select(".suggestions span")]
    assert len(set(reasons)) == len(reasons) > 0


def test_words_shown_before_the_first_guess_count_too(app, player):
    player.post(HINTS, method="best")
    assert player.play(SUGAR, "sugar").words == ["sugar"]
    assert assisted(app)


def test_without_scripts_a_suggestion_is_a_link_that_types_it(player):
    link = player.post(HINTS, method="best").soup.select_one("[data-draft]")
    assert player.open(link["href"]).soup.find(id="guess")["value"] == link["data-draft"]


def test_frequency_groups_its_words_by_repeated_letters(player):
    text = player.post(HINTS, method="frequency").text
    assert text.index("No repeated letters") < text.index("1 repeated letter")


def test_a_hard_game_gets_only_legal_suggestions(player):
    player.post("/settings", hard_mode="on")
    rows = [Row(*row) for row in player.play(SUGAR, "solar").rows]
    words = suggested(player.post(HINTS, method="entropy"))
    assert words
    assert not any(hard_mode.violation(word, rows) for word in words)


def test_when_no_word_fits_the_panel_says_so_and_marks_nothing(app, player):
    set_word(app, TODAY, "qzqzq")
    player.play("/", "quiff", "pizza")
    assert "No word in our list fits" in player.post(f"{path(TODAY)}/suggestions").text
    assert not assisted(app)
    assert player.play("/", "qzqzq").board["data-status"] == "won"
    assert player.open(f"{path(TODAY)}/review").status == 200


def test_a_finished_game_is_not_marked_and_an_unknown_method_is_refused(app, player):
    player.win(220)
    assert (suggested(player.post(HINTS, method="best")), assisted(app)) == ([], False)
    assert "must be one of" in player.post(HINTS, method="magic").text


def test_a_review_is_refused_until_the_game_is_over(player):
    assert player.open(f"{SUGAR}/review").status == 403
    player.play(SUGAR, "crane")
    assert player.open(f"{SUGAR}/review").status == 403


@pytest.mark.parametrize("words", [("crane", "solar", "sugar"), MISSES])
def test_a_review_goes_turn_by_turn_and_ends_with_the_solvers_game(player, words):
    page = player.open(player.play(SUGAR, *words).link("Review"))
    turns = page.soup.select(".turn")
    assert [turn.select_one(".row").text for turn in turns] == list(words)
    labels = [label.text for label in turns[0].find_all("dt")]
    assert labels == ["Words before", "Left", "Skill", "Luck"]
    assert page.soup.select_one("main h2").text.startswith("Turn ")
    assert "sugar" in turns[-1].select_one(".words-left").text
    assert "slate best everyday" in turns[0].table.get_text(" ", strip=True)
    assert "Common words count for more" in page.text
    assert "CRANE split" in turns[0].svg["aria-label"]
    assert page.soup.select(".game .row")[-1].text == "sugar"


def test_dropping_hard_mode_later_does_not_change_how_earlier_turns_are_judged(player):
    watch = path(265)
    player.post("/settings", hard_mode="on")
    player.play(watch, "crane", "patch", "batch")
    player.post(f"{watch}/easier")
    player.play(watch, "album", "watch")

    third, fourth = player.open(f"{watch}/review").soup.select(".turn")[2:4]

    assert third.find("dt", string="Skill").find_next("dd").text == "100"
    assert ("hard mode" in third.text, "hard mode" in fourth.text) == (True, False)


@pytest.mark.parametrize("words", [("crane", "solar", "sugar"), MISSES])
def test_a_finished_game_entered_in_the_solver_gets_the_same_review(player, words):
    rows = player.play(SUGAR, *words).rows
    address = "&".join(f"word={word}&colours={colours}" for word, colours in rows)
    answer = "&answer=sugar" if words == MISSES else ""

    here, entered = player.open(f"{SUGAR}/review"), player.open(f"/solver?{address}{answer}")

    assert len(entered.soup.select(".turn")) == len(words)
    assert entered.soup.select(".takeaway, .turn, .game") == here.soup.select(
        ".takeaway, .turn, .game"
    )


def test_the_solver_names_the_player_whose_game_it_reviews_as_plain_text(player):
    page = player.open("/solver?word=sugar&colours=GGGGG&player=<i>Mum</i>")
    assert page.soup.h1.text == "<i>Mum</i>’s game, turn by turn"


def test_the_solver_page_advises_on_a_game_played_elsewhere(player):
    page = player.open(
        "/solver?word=CRANE&colours=-yy--&word=solar&colours=G--GG&word=&colours=-----"
    )
    assert (suggested(page)[0], len(page.soup.select(".solver-row"))) == ("sugar", 6)

    typed = player.open(page.link("sugar"))  # what a tap does where there are no scripts
    words = [field["value"] for field in typed.soup.select("input[name=word]")]
    assert (typed.status, words) == (200, ["CRANE", "solar", "sugar", "", "", ""])


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ("word=crane&colours=GGGG-&word=crane&colours=-----", "Row 2: No word fits"),
        ("word=crane&colours=GGGGY", "Row 1: No word fits"),
        ("word=abcde&colours=-----", "Row 1: ABCDE is not in the word list"),
        ("word=crane", "Row 1: Give five colours"),
    ],
)
def test_impossible_rows_are_named_and_kept(player, rows, problem):
    page = player.open(f"/solver?{rows}")
    assert (page.status, problem in page.text) == (422, True)
    assert page.soup.find("input", attrs={"name": "word"})["value"] == rows[5:10]
