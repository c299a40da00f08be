import json
from functools import partial

import pytest

from app.groups import limits
from tests.support.groups import Group, invitation_on
from tests.support.player import Player
from tests.support.routes import every_route
from tests.support.site import count, dump, query, together


def problem(page):
    assert page.status == 422
    return page.soup.select_one(".problem").text


def test_a_newcomer_makes_a_group_and_a_friend_joins_by_its_link(app, player):
    group, friend = Group(player, "The office", "Player A"), Player(app)
    assert player.page.soup.select_one("svg.qr")
    assert len(group.invitation.removeprefix("/join/")) == 32

    invitation = friend.open(group.invitation)
    assert "Join The office" in invitation.text
    assert "What the others will see" in invitation.text
    assert "Player A" not in invitation.html
    assert group.id not in invitation.html
    assert (count(app, "players"), count(app, "games")) == (1, 0)

    group.join("Player B", friend)
    Group(friend, "Next door")
    assert group.nicknames() == ["Player A", "Player B"]
    assert friend.open(group.invitation).response.request.path == group.address
    listed = friend.open("/groups").soup.select(".list bdi")
    assert [name.text for name in listed] == ["The office", "Next door"]


def test_a_stranger_and_a_former_member_get_the_404_of_no_group_at_all(app, group):
    group.start_run(220, 221)
    former, stranger = group.join("Dad"), Player(app)
    former.post(f"{group.address}/leave")
    before, fields = dump(app), {"name": "Ours", "nickname": "Gran", "size": 3, "member": 1}

    def replies(visitor, group_id):
        routes = every_route(app, group_id=group_id)
        sent = (
            visitor.client.open(address, method=method, data=fields)
            for method, address, _ in routes
            if address.startswith(f"/groups/{group_id}")
        )
        return [(reply.status_code, reply.data) for reply in sent]

    for visitor in (former, stranger):
        refused = replies(visitor, group.id)
        assert refused == replies(visitor, "0" * 12)
        assert len(refused) > 12
        assert {status for status, _ in refused} == {404}
        assert refused[0][1] == visitor.client.get("/groups/no-such").data
    assert dump(app) == before


def test_a_refused_form_keeps_what_was_typed_and_stores_nothing(app, group):
    friend = Player(app)
    assert "nickname is missing" in problem(friend.post("/groups", name="Ours", nickname=" "))
    assert friend.page.soup.select_one("[name=name]")["value"] == "Ours"
    assert "already has a member called MUM" in problem(
        friend.post(group.invitation, nickname="MUM")
    )
    assert "U+0000" in problem(friend.post(group.invitation, nickname="Da\0d"))
    assert (count(app, "players"), count(app, "groups")) == (1, 1)


@pytest.mark.only_on("sqlite")
def test_a_browser_that_keeps_no_cookie_is_told_so(app, group):
    reply = app.test_client(use_cookies=False).post(group.invitation, data={"nickname": "Dad"})
    assert (reply.status_code, group.nicknames()) == (422, ["Mum"])
    assert "needs a cookie" in reply.text


def test_a_member_changes_their_nickname_to_any_that_is_free(group):
    dad, change = group.join("Dad"), f"{group.address}/nickname"
    assert "already has" in problem(dad.post(change, nickname="mum"))
    dad.post(change, nickname="DAD")
    assert group.nicknames() == ["Mum", "DAD"]


def test_only_the_owner_runs_the_group(app, player, group):
    dad, before = group.join("Dad"), dump(app)
    for action in ("name", "invitation", "remove", "delete"):
        refusal = dad.post(f"{group.address}/{action}", name="Mine", member=1)
        assert (refusal.status, "Only the group’s owner" in refusal.text) == (403, True)
    assert dump(app) == before

    assert player.post(f"{group.address}/name", name="Us").soup.h1.text == "Us"
    assert "another member" in problem(player.post(f"{group.address}/remove", member=1))
    player.win(220)
    player.post(f"{group.address}/delete")
    assert dad.open(group.address).status == 404
    assert (count(app, "memberships"), count(app, "games")) == (0, 1)


def test_a_replaced_invitation_stops_working(app, player, group):
    new = invitation_on(player.post(f"{group.address}/invitation"))
    friend = Player(app)
    assert "has been replaced" in friend.open(group.invitation).text
    assert friend.post(group.invitation, nickname="Dad").status == 404
    assert friend.post(new, nickname="Dad").status == 200


def test_a_removed_member_can_be_kept_out(player, group):
    dad = group.join("Dad")
    player.post(f"{group.address}/remove", member=2, replace="on")
    assert group.nicknames() == ["Mum"]
    assert dad.open(group.address).status == dad.open(group.invitation).status == 404


def test_the_owner_of_one_group_cannot_remove_a_member_of_another(app, group):
    group.join("Dad")
    other = Group(Player(app))
    assert other.owner.post(f"{other.address}/remove", member=2).status == 422
    assert group.nicknames() == ["Mum", "Dad"]


@pytest.mark.parametrize("way", ["{group}/leave", "/delete"])
def test_the_longest_standing_member_takes_over_and_the_last_takes_the_group_along(
    app, player, group, way
):
    dad, gran = group.join("Dad"), group.join("Gran")
    group.start_run(220, 221)
    player.post(way.format(group=group.address))
    assert gran.post(f"{group.address}/name", name="Gran’s").status == 403
    assert dad.post(f"{group.address}/name", name="Dad’s").status == 200
    assert group.scorecard(viewer=dad).status == 200

    together(*(partial(each.post, way.format(group=group.address)) for each in (dad, gran)))
    assert [count(app, table) for table in ("groups", "rounds", "round_puzzles")] == [0, 0, 0]


def test_two_members_who_turn_out_to_be_one_player_become_one(app, player, group):
    dad, laptop = group.join("Dad"), group.join("Mum’s laptop")
    elsewhere = Group(laptop, "The office")
    group.start_run(220, 221, laptop)
    player.win(220, 3)
    laptop.win(221, 4)
    player.post("/recover", code=laptop.recovery_code())

    assert group.table(viewer=dad) == [("Mum", "2", "2", "7"), ("Dad", "0", "0", "0")]
    assert laptop.post(f"{group.address}/name", name="Still ours").status == 200
    assert player.open(elsewhere.address).status == 200
    assert query(app, "SELECT started_by FROM rounds") == [(1,)]


def test_a_player_can_be_in_twenty_groups(app, player):
    for _ in range(20):
        assert player.client.post("/groups", data={"name": "A", "nickname": "B"}).status_code == 303
    assert "in 20 groups" in problem(player.post("/groups", name="A", nickname="B"))
    assert "in 20 groups" in problem(player.post(Group(Player(app)).invitation, nickname="B"))
    assert count(app, "groups") == 21


def test_a_race_for_the_last_place_admits_one(app, group, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 2)
    joins = [partial(Player(app).post, group.invitation, nickname=name) for name in "ABCD"]
    pages = together(*joins)
    assert sorted(page.status for page in pages) == [200, 422, 422, 422]
    assert sum("a group can have 2 members" in page.text for page in pages) == 3
    assert count(app, "memberships") == count(app, "players") == 2


def test_a_race_for_a_nickname_gives_it_to_one(app, group):
    joins = [partial(Player(app).post, group.invitation, nickname=n) for n in ("Éa", "éa", "ÉA")]
    assert sorted(page.status for page in together(*joins)) == [200, 422, 422]


def test_a_newcomer_who_joins_twice_at_once_joins_once(app, group):
    friend = Player(app)
    tabs = [friend.with_same_cookie(app) for _ in range(3)]
    pages = together(*(partial(tab.post, group.invitation, nickname="Dad") for tab in tabs))
    assert [page.status for page in pages] == [200] * 3
    assert (group.nicknames(), count(app, "players")) == (["Mum", "Dad"], 2)


@pytest.mark.only_on("sqlite")
def test_guessing_at_invitations_is_rate_limited(player, group):
    replies = [
        player.client.head(f"/join/{n:032}", headers={"HX-Request": "1"}) for n in range(301)
    ]
    assert [reply.status_code for reply in replies] == [404] * 300 + [429]
    assert player.post(group.invitation, nickname="Dad").status == 429


def test_the_operator_lists_and_deletes_groups_on_a_page(app, admin, player, group):
    for page in (player.open("/admin/groups"), player.post(f"/admin/groups/{group.id}/delete")):
        assert page.soup.select_one("[type=password]")
        assert "The family" not in page.html
    assert "The family 1 0 " in admin.open("/admin/groups").text
    assert "There are no groups" in admin.post(f"/admin/groups/{group.id}/delete").text
    assert player.open(group.address).status == 404
    assert admin.post(f"/admin/groups/{group.id}/delete").status == 404


def test_the_operator_lists_and_deletes_groups_by_command(cli, player):
    group = Group(player, "[bold]家族[/bold]")
    group.join("Dad")
    row = cli("groups", "list").out.splitlines()[1].split()
    assert (row[0], row[2:]) == (group.id, ["2", "0", "[bold]家族[/bold]"])
    assert json.loads(cli("groups", "list", "--json").out)[0]["members"] == 2
    assert "No group has that id" in cli("groups", "delete", "nonesuch").failure
    assert cli("groups", "delete", group.id).status == 0
    assert cli("groups", "list").out == "There are no groups.\n"
