import pytest

import pipeline
from pipeline.desk.intake.claims.candidates import candidates_in
from pipeline.score.passages import PageText
from tests.desk.intake.helpers import claims, page_of

STORY = (
    "The doctor found skin cancer and wanted to operate. I used the balm for a month. The problem went away."
)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (
            "<p>Hello. Buyers report it cures the following:</p><ul><li>Gout<li>Lyme disease</ul><p>Thanks",
            ["Hello.", "Buyers report it cures the following: • Gout • Lyme disease", "Thanks"],
        ),
        ("<h2>Conditions we treat</h2><ul><li>Gout<li>AIDS</ul>", ["Conditions we treat • Gout • AIDS"]),
        (
            "<p>It has reversed:<br>Gout<br>Asthma</p><h2>Prices</h2>",
            ["It has reversed: Gout Asthma", "Prices"],
        ),
        (
            "It helps with:<ul><li>Gout<li>Boosts your memory<li>Asthma</ul>",
            ["It helps with: • Gout … Asthma", "Boosts your memory"],
        ),
        (
            "It helps:<ul><li>Improves sleep<li>Reduces pain</ul>",
            ["It helps:", "Improves sleep", "Reduces pain"],
        ),
        (
            "This oil does not:<ul><li>Cure cancer<li>Replace your doctor</ul>",
            ["This oil does not: • Cure cancer • Replace your doctor"],
        ),
        ("It may:<ul><li>Cure gout</ul>", ["It may: • Cure gout"]),
        ("Pack these:<ul><li>Towels<li>Ducks</ul>", ["Pack these:", "Towels", "Ducks"]),
        (f"<p>Hello. {STORY} Buy now.</p>", ["Hello.", STORY, "Buy now."]),
        (
            "<blockquote><p>I had eczema for years.</p><p>Now it’s completely gone!</p></blockquote>",
            ["I had eczema for years. Now it’s completely gone!"],
        ),
        (
            "<p class=review>I had gout.</p><p class=review>It went away.</p>",
            ["I had gout.", "It went away."],
        ),
        *(
            (story, [story])
            for story in (
                "My aunt had cancer. She drank the tea daily. By June the tumour was gone.",
                "My eczema was terrible. Then I found this cream. Now I am free of it.",
                "My husband left me. I ordered the spell. Two days later he came back.",
            )
        ),
        (
            "You will no longer need:<ul><li>Insulin<li>Pills</ul>",
            ["You will no longer need: • Insulin • Pills"],
        ),
        ("It cures these ills.<ul><li>Hair loss<li>Burns</ul>", ["It cures these ills. • Hair loss • Burns"]),
        ("I had gout. The balm cured my gout.", ["I had gout.", "The balm cured my gout."]),
        ("<h3>Does it cure gout?</h3><p>No. It is tea.</p>", ["Does it cure gout? No.", "It is tea."]),
        (
            "<h3>Moon Bath</h3><div>$</div><div>39</div><div>/month</div><h3>Sun Bath</h3><p>$59</p>",
            ["Moon Bath $39 /month", "Sun Bath $59"],
        ),
        (
            "<p>You save</p><p>$80</p><button>Order now</button><p>$20</p>",
            ["You save $80", "Order now", "$20"],
        ),
        ("<table><tr><td>Bath<td>$9<tr><td>Soak<td>$19<td>$29</table>", ["Bath $9", "Soak $19", "$29"]),
    ],
)
def test_parts_are_joined_only_where_they_say_nothing_alone(markup, expected):
    assert claims(markup) == expected


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_typed_list_is_a_list(name):
    assert claims("It cures:\n\n- gout\n- asthma\n", name) == ["It cures: • gout • asthma"]


def test_a_snapshot_keeps_the_layout_and_a_quotation_need_not_copy_its_marks():
    markup = "<nav>Home</nav><h1>It cures:</h1><ul><li>Gout</ul><p class=review>Was <s>$9</s> $5</p>"
    snapshot = page_of(markup).whole_text
    assert snapshot == "≡ Home\n\n§ It cures:\n• Gout\n\n» Was ⟦$9⟧ $5\n"
    assert PageText(snapshot).find("Home It cures: Gout Was $9 $5")
    assert [(each.text, each.line, each.testimonial) for each in candidates_in(snapshot)] == [
        ("It cures: • Gout", 1, False),
        ("Was … $5", 3, True),
    ]


def test_a_snapshot_with_no_marks_still_gives_its_claims_and_their_places():
    snapshot = "Hello there. It cures:\nGout\nAsthma\n"
    assert [snapshot[each.start : each.end] for each in candidates_in(snapshot)] == [
        "Hello there.",
        "It cures:\nGout\nAsthma",
    ]


@pytest.mark.parametrize(
    ("markup", "amount"),
    [
        ("<table><tr><td>Pack of 3<td>149 €</table>", 149),
        ("<table><tr><td>Reading<td>$49<td>120 minutes</table>", 49),
        ("<h3>Level 2</h3><p>150 €</p>", 150),
        ("<h3>Level 2<br>150 €</h3>", 150),
        ('<p style="display:flex"><b>$49</b><b>120 minutes</b></p>', 49),
        ("<p>Just 2 500 €</p>", 2500),
        ("<p>Just 49€<sup>99</sup></p>", 49.99),
    ],
)
def test_a_price_takes_no_digits_from_its_neighbour(markup, amount):
    prices = [price["amount"] for text in claims(markup) if (price := pipeline.scan(text)["price"])]
    assert prices == [amount]


def test_an_icon_needs_no_telling_class_if_its_name_is_glued_on():
    assert claims('<p><i class="x">check_box</i>Cures gout.') == ["Cures gout."]
    assert claims('<p>Use <i class="x">spring_sale</i> today.') == ["Use spring_sale today."]


def test_a_denial_reaches_past_a_list_within_its_list():
    markup = "<p>It will not:<ul><li>Cure gout<ul><li>Or asthma</ul><li>Replace your doctor</ul>"
    assert claims(markup) == ["It will not: • Cure gout • Or asthma • Replace your doctor"]


def test_a_cross_in_a_table_stays_with_what_it_denies():
    assert claims("<table><tr><td>Guaranteed results<td>✗</table>") == ["Guaranteed results ✗"]
