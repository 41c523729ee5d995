"""Pictures, Tabletop Simulator and CSV."""

import csv
import json

import pytest
from PIL import Image
from pytest import approx

from pipeline.core import progress
from tests.render.decks import SVG, claim, witch


def test_pngs_have_each_services_size_and_do_not_overwrite_each_other(deck):
    deck.add("backs", witch())
    sizes = {"": (744, 1039), "thegamecrafter": (825, 1125), "makeplayingcards": (822, 1122)}
    for preset in sizes:
        deck.run("export", "png", *(["--preset", preset] if preset else []))
    for preset, size in sizes.items():
        for name in ("backs.png", "backs/witches.png", "aids/omen-veil.png"):
            with Image.open(deck.root / "out/png" / preset / name) as image:
                assert (image.size, image.mode) == (size, "RGB")
                assert image.info["dpi"] == approx((300, 300), abs=0.01)
                assert max(image.getpixel((0, 0)) + image.getpixel((size[0] - 2, size[1] - 2))) < 50


def test_text_keeps_to_the_game_crafters_safe_area(deck):
    deck.add("a", witch("W" * 12, epithet="Wide " * 14))
    pdf = deck.print("--cards-only", "--layout", "single", "--size", "2.5x3.5in")
    text = pdf.document[0].get_textpage()
    for left, bottom, right, top in (text.get_rect(n) for n in range(text.count_rects())):
        assert min(left, bottom) >= 18 and right <= 180 and top <= 252  # Points: 675 × 975 px, centred.


def test_a_removed_witchs_picture_goes_and_the_editors_own_stays(deck):
    deck.add("a", witch())
    deck.add("b", witch())
    deck.run("export", "png")
    before = (deck.root / "out/png/a.png").read_bytes()
    deck.picture("out/png/mine.png", Image.new("RGB", (1, 1)))
    (deck.root / "claims/b.yaml").unlink()
    deck.run("export", "png")
    assert sorted(path.name for path in deck.root.glob("out/png/*.png")) == ["a.png", "mine.png"]
    assert (deck.root / "out/png/a.png").read_bytes() == before


@pytest.mark.parametrize("kind", ["png", "tts"])
def test_unprintable_text_is_an_error_and_writes_nothing(deck, kind):
    deck.add("a", witch())
    deck.add("b", witch("MOTH", epithet="Very " * 40))
    assert "error: the epithet of MOTH" in deck.run("export", kind, status=1).stderr
    assert not (deck.root / "out").exists()


def test_every_tts_card_points_at_her_own_picture_past_one_sheet(deck, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)
    for number in range(36):
        deck.write(f"{number}.svg", SVG.format(f'<rect width="9" height="9" fill="rgb({7 * number},0,0)"/>'))
        deck.add(f"w{number:02}", witch(f"NAME{number}", art=f"{number}.svg"))
    assert "Drawing 36 cards: 69%" in deck.run("export", "tts", "--url", "https://example.org/deck").stderr
    piles = json.loads((deck.root / "out/tts/deck.json").read_bytes())["ObjectStates"]
    assert [(pile["Name"], len(pile["DeckIDs"])) for pile in piles] == [
        ("DeckCustom", n) for n in (36, 3, 5, 10)
    ]
    witches, sheets = piles[0], {}
    for key, sheet in witches["CustomDeck"].items():
        face, back = (
            sheet[side].removeprefix("https://example.org/deck/") for side in ("FaceURL", "BackURL")
        )
        sheets[key] = Image.open(deck.root / "out/tts" / face).copy()
        assert (deck.root / "out/tts" / back).is_file() and sheet["BackIsHidden"] and not sheet["UniqueBack"]
        assert max(sheets[key].size) <= 4096 and 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
    assert len(sheets) == 2 and "fictional" in witches["Description"]
    for number, card in enumerate(witches["ContainedObjects"]):
        key, slot = divmod(card["CardID"], 100)
        sheet, image = witches["CustomDeck"][str(key)], sheets[str(key)]
        row, column = divmod(slot, sheet["NumWidth"])
        spot = (
            (column + 0.65) * image.width / sheet["NumWidth"],
            (row + 0.45) * image.height / sheet["NumHeight"],
        )
        assert (card["Nickname"], card["CardID"]) == (f"NAME{number}", witches["DeckIDs"][number])
        assert image.getpixel(spot) == (7 * number, 0, 0)


def test_a_lone_witch_is_a_card_and_no_path_of_this_machine_is_saved(deck):
    deck.add("a", witch("[b]MOTH"))
    assert "--url file://" in deck.run("export", "tts").stdout
    saved = (deck.root / "out/tts/deck.json").read_text()
    card = json.loads(saved)["ObjectStates"][0]
    assert card["Name"] == "Card" and "[b]" not in card["Nickname"]
    assert deck.root.parent.name not in saved


def test_csv_keeps_text_as_text(deck):
    guarded = ["=1+1", "+44", "-x", "@SUM(A1)", "007", "1e5", "11:11", "MARCH 1", "TRUE"]
    plain = ["None", 'ÉLÈNE, "THE" 🔮', "MAY", "7 SEALS"]
    for number, name in enumerate(guarded + plain):
        deck.add(f"w{number:02}", witch(name, power=None, private="Her Real Name"))
    deck.add("z", witch(claims=[claim(source="example.org")]))
    deck.run("export", "csv")
    data = (deck.root / "out/cards.csv").read_bytes()
    *rows, real = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert data.startswith(b"\xef\xbb\xbf") and b"Her Real Name" not in data
    assert [row["name"] for row in rows] == [f"'{name}" for name in guarded] + plain
    assert (rows[0]["witchcraft"], rows[0]["power"], rows[0]["fictional"]) == ("50", "", "yes")
    assert (real["family"], real["fictional"]) == ("anchor", "no")


def test_an_option_of_another_export_is_wrong_usage(eleven):
    assert "--preset is for png" in eleven.run("export", "csv", "--preset", "thegamecrafter", status=2).stderr
