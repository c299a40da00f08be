import pytest

from app.rules.words import original_solutions
from tests.support.player import HTMX


def test_the_guide_has_every_part_and_its_charts(player):
    page = player.open("/lab")
    assert len(page.soup.select("section.part")) == 7
    assert len(page.soup.select("svg.chart")) == 4
    for figure in ("11,575", "84.20%", "1,566", "1,437", "49,924 sets", "299,544", "3,588"):
        assert figure in page.text
    assert not all(word in page.text for word in original_solutions()[:3])


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("compare?words=roate,+FADED", "Rank 160 of 8,322"),
        ("compare?words=added+faded", "Mask added 25 faded 57"),
        ("compare?words=tarse+slate", "tarse is outside the lab’s list"),
        ("trial?opening=tarse", "tarse is outside the lab’s list"),
        ("trial?opening=tarse", "Routine is the lab’s own opening"),
        ("rankings?measure=weight", "saree 1,575"),
        ("search?made_of=E+A+R+O+T", "3 words , heaviest first roate orate oater"),
        ("openings?solutions_only=on", "shade point curly 3,505"),
        ("openings?solutions_only=off", "49,924 sets"),
        ("openings?solutions_only=on&offset=999999", "The list ends at 45"),
        ("openings?size=2", "cover 66.6% of all tiles"),
        ("later?yellow=o", "Fourth: all of M G B 9 words"),
        ("trial?opening=shade,point,curly", "Pinned down 1,587 1,587"),
        ("trial?opening=shade,point,curly", "All guesses 9,741 9,741 7,920"),
    ],
)
def test_each_part_can_be_tried_alone_or_in_place(player, address, expected):
    assert expected in player.open(f"/lab/{address}").text
    fragment = player.open(f"/lab/{address}", headers=HTMX)
    assert (fragment.soup.html, expected in fragment.text) == (None, True)


def test_the_guide_opens_with_the_test_of_an_opening_and_folds_masks_away(player):
    page = player.open("/lab")
    assert page.soup.select_one(".part h2").text == "Test your opening"

    for fold in page.soup.select("details"):
        fold.decompose()
    assert "mask" not in page.soup.main.text.lower()


def test_the_guides_address_holds_the_choices_of_every_part(player):
    asked = ["search?made_of=earotl&use=any&offset=100", "openings?solutions_only=on&offset=10"]
    parts = [player.open(f"/lab/{address}").soup.select_one(".part") for address in asked]

    guide = player.open("/lab?" + "&".join(part["data-choices"] for part in parts))

    for part in parts:
        assert guide.soup.find(id=part["id"]) == part


def test_pages_of_openings_keep_their_choices(player):
    second = player.open(player.open("/lab/openings?solutions_only=on").link("Next"))
    assert "11 to 20 of" in second.text
    assert "455 sets" in second.text


@pytest.mark.parametrize(
    ("address", "problem"),
    [
        ("compare?words=abcde", "ABCDE is not in the word list"),
        ("compare?words=", "from one to 4 words"),
        ("openings?letters=abc", "Choose 15 different letters, not 3"),
        ("openings?letters=bcdfgjkmpqtvwxz", "No 3 words use each of"),
        ("later?yellow=z", "The vowels are"),
        ("trial?opening=a+b+c+d", "one, two or three words"),
    ],
)
def test_bad_input_gets_a_plain_message_beside_its_form(player, address, problem):
    page = player.open(f"/lab/{address}")
    assert (page.status, problem in page.text, bool(page.soup.form)) == (422, True, True)
