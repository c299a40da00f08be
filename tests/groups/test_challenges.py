from functools import partial

import pytest

from app.answers.shipped import original_word
from tests.support.groups import Group, ending_fragment, send_challenge
from tests.support.moments import TODAY, path
from tests.support.player import SUGAR, Player
from tests.support.site import count, set_word, together


@pytest.fixture
def link(player):
    player.play(SUGAR, "crane", "moist", "lumpy", "sugar")
    return send_challenge(player)


@pytest.fixture
def friend(app):
    return Player(app)


def words(page):
    return [[row.text for row in board.select(".row")] for board in page.soup.select(".boards li")]


def test_a_challenge_is_made_only_when_asked_for_and_only_once(app, player):
    player.play(SUGAR, "crane")
    assert player.post(f"{SUGAR}/challenge").status == 403
    player.play(SUGAR, "sugar")
    ending_fragment(player)
    assert count(app, "challenges") == 0

    tabs = [player.with_same_cookie(app) for _ in range(3)]
    pages = together(*(partial(tab.post, f"{SUGAR}/challenge") for tab in tabs))
    assert len({page.response.request.path for page in pages}) == count(app, "challenges") == 1


@pytest.mark.only_on("sqlite")
def test_the_link_tells_the_score_and_nothing_else(app, player, link, friend):
    Group(player, "The family", "Mum")
    page = friend.open(link)
    unfurled = page.soup.find("meta", property="og:title")["content"]
    assert unfurled == "I got this in 4. Can you beat that?"
    secrets = ("sugar", "crane", "data-state", "mum", player.client.get_cookie("player").value)
    assert [each for each in secrets if each.lower() in page.html.lower()] == []
    assert count(app, "players") == 1


def test_the_friend_plays_the_same_puzzle_and_sees_both_boards_and_reviews(player, link, friend):
    friend.post(link)
    friend.guess("dwarf", "sugar")
    both = [["dwarf", "sugar"], ["crane", "moist", "lumpy", "sugar"]]
    assert words(ending_fragment(friend)) == both
    assert friend.page.soup.find(id="next-puzzle")["href"] == link

    page = friend.open(link)
    assert (words(page), "You win!" in page.text) == (both, True)
    assert "DWARF" in friend.open(page.link("Review yours")).text.upper()
    assert "LUMPY" in friend.open(page.link("Review theirs")).text.upper()
    assert "dwarf" not in player.open(link).html.lower()


def test_a_replay_and_a_loss_are_told_as_they_were(player, friend):
    player.lose(220)
    assert "This Wordle beat me" in friend.open(send_challenge(player)).text
    player.play(f"{SUGAR}/again", "sugar")
    assert "1/6 replay" in friend.open(send_challenge(player)).text


def test_a_stand_ins_challenge_stays_on_its_word_when_the_official_one_arrives(app, player, friend):
    player.win(TODAY, 2)
    link = send_challenge(player)
    set_word(app, TODAY, "fuzzy")
    friend.play(path(TODAY), "fuzzy")
    assert words(friend.open(link)) == []
    friend.post(link)
    friend.guess(original_word(TODAY))
    assert len(words(friend.open(link))) == 2


def test_a_word_corrected_since_is_told_only_after_the_game(app, player, friend):
    set_word(app, TODAY, "fuzzy")
    player.win(TODAY, word="fuzzy")
    link = send_challenge(player)
    before = friend.open(link).html
    set_word(app, TODAY, "jazzy")
    assert friend.open(link).html == before

    friend.post(link)
    friend.guess("jazzy")
    page = friend.open(link)
    assert ("was corrected" in page.text, "fuzzy" in page.html.lower()) == (True, False)


def test_only_the_sender_withdraws_a_challenge(app, player, link, friend):
    friend.post(link)
    assert friend.post(f"{link}/withdraw").status == 403
    player.post(f"{link}/withdraw")
    assert friend.open(link).status == friend.post(link).status == 404
    assert count(app, "acceptances") == 0


def test_challenges_follow_both_players_to_linked_devices(app, player, link, friend):
    friends_laptop, senders_laptop = Player(app), Player(app)
    senders_laptop.win(0)
    friend.post(link), friends_laptop.post(link)
    friend.post("/recover", code=friends_laptop.recovery_code())
    player.post("/recover", code=senders_laptop.recovery_code())
    assert friend.open("/groups").link("A friend sent 4/6") == link
    assert senders_laptop.open("/groups").link("You sent 4/6") == link

    friend.post("/recover", code=player.recovery_code())
    assert "A friend sent" not in friend.open("/groups").text


def test_a_challenge_goes_with_its_senders_history(app, player, link, friend):
    friend.post(link)
    player.post("/delete")
    assert (friend.open(link).status, count(app, "challenges")) == (404, 0)
