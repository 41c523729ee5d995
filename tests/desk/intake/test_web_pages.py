"""What a reader of the page takes it to say, where that is more than the words that a browser lists."""

import pytest

from tests.desk.intake.helpers import claims, page_of

MISSING_SHEET = '<link rel="stylesheet" href="https://example.org/site.css">'


@pytest.mark.parametrize(
    "inside",
    [
        '<span style="display:none">x. </span>',
        '<span class="sr-only">(opens a window). </span>',
        '<span style="font-size:0">x</span>',
        '<span style="opacity:0">x</span>',
        '<span style="color:transparent">x</span>',
        '<span style="position:absolute;left:-9999px">x</span>',
        '<span style="position:absolute;clip:rect(0 0 0 0)">x</span>',
        '<span style="display:inline-block;width:0;overflow:hidden">x</span>',
        '<span class="table-note" hidden>x</span>',
        '<span class="faq sf-hidden">x</span>',
        f'{MISSING_SHEET}<span class="d-none">x</span><span class="md:hidden">y</span>',
        '<span class="material-icons">block</span>',
        "<ruby><rp>(</rp><rt>x</rt></ruby>",
        "<?php if ($a->b) { ?>{% endif %}[vc_column width=1]",
        "<br>",
        '</p><p style="margin:0">',
    ],
)
def test_nothing_unseen_comes_between_a_denial_and_its_verb(inside):
    assert claims(f"<p>This oil will not {inside}cure cancer.</p>") == ["This oil will not cure cancer."]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('$<span>49</span><span class="cents">99</span>', "$49.99"),
        ("49<sup>99</sup> €", "49.99 €"),
        ("1.299<sup>50</sup> €", "1.299,50 €"),
        ("$49⁹⁹", "$49.99"),
        ("<sup>$</sup>1,049.<sup>99</sup>/mo", "$1,049.99/mo"),
        ("£49<small>99</small>", "£49.99"),
        ('<style>.c {font-size: 50%}</style>$49<span class="c">99</span>', "$49.99"),
        ('<div>$</div><div>49</div><div class="price-fraction">99</div><div>/month</div>', "$49.99 /month"),
        ('<div style="display:flex"><span>$</span><span>49</span><span>.99</span></div>', "$49.99"),
        ("<span>$4</span><span>97</span>", "$497"),
        ("<span>$97</span><span>$49</span>", "$97 $49"),
        ("$297<sup>1</sup>", "$297"),
        ("$297² today", "$297 today"),
        ('$297<sup><a href="#n">12</a></sup>', "$297"),
        ('$297<a href="#fn1">1</a>', "$297"),
        ("$29.99<sup>12</sup>", "$29.99"),
        (
            "It heals<sup>1,2</sup> 10<sup>9</sup> cells on the 1<sup>st</sup>",
            "It heals 10^9 cells on the 1st",
        ),
        (
            '<style>.p::before {content: "£"} .p:after {content: attr(data-c)}</style>'
            "<b class=p data-c=.50>9</b>",
            "£9.50",
        ),
        ('<span class="a-offscreen">$9.50</span><span aria-hidden="true">$9<sup>50</sup></span>', "$9.50"),
        ("<style>.a {text-decoration: line-through}</style>Now <b class=a>Rs. 90</b>$9", "Now … $9"),
        ('Now <span class="was">$90</span> $9', "Now … $9"),
        ('Now <span class="old-price">$90</span> $9', "Now … $9"),
        ("Only <?= $left ?> left at ${{ price }} each", "Only … left at $… each"),
    ],
)
def test_a_price_is_the_one_on_the_screen(markup, expected):
    assert claims(markup) == [expected]


@pytest.mark.parametrize(
    "markup",
    [
        '<i aria-hidden="true">check_circle</i>Cures gout.',
        '<span aria-hidden="true">done</span> Cures gout.',
        '<span aria-hidden="true">Cures</span> gout.',
        '<p style="display:flex">Cures <span class="icon">gout</span>.</p>',
        '<p class="lightning-strike">Cures gout.</p>',
        '<div style="font-size:0"><p style="font-size:16px">Cures gout.</p></div>',
        '<body style="display:none"><div style="opacity:0">Cures gout.</div>',
        f'{MISSING_SHEET}<p class="hidden md:block">Cures gout.</p>',
        "<details><summary></summary>Cures gout.</details>",
        '<div class="accordion"><div hidden>Cures gout.</div></div>',
        '<div role="tabpanel" hidden>Cures gout.</div>',
        '<button aria-controls="b"></button><div id="b" hidden>Cures gout.</div>',
        "<style>.a {display: none} .a.active {display: block}</style><div class=a>Cures gout.</div>",
        "<style>.a {display: none} input:checked ~ .a {display: block}</style>"
        "<input><p class=a>Cures gout.</p>",
        "<dialog>Cures gout.</dialog>",
        'Cures <span id="more" hidden>gout.</span>',
        "<svg><title>Badge</title><text>Cures gout.</text></svg>",
        "<select><option>1 May<option>2 May</select>Cures gout.",
        "<p>Cures gout.</p><?php echo '<p>Never closed';",
    ],
)
def test_what_a_visitor_sees_or_can_open_is_read(markup):
    assert claims(markup) == ["Cures gout."]


def test_a_tooltip_and_a_choice_of_packs_follow_their_sentence():
    sheet = "<style>.a b {visibility: hidden} .a:hover b {visibility: visible}</style>"
    assert claims(f"{sheet}It does <span class=a>not<b>Ask us.</b></span> heal.") == [
        "It does not heal.",
        "Ask us.",
    ]
    packs = "Take <select><option>Choose<option>Three jars, $99</select> home."
    assert claims(packs) == ["Take home.", "Three jars, $99"]


def test_labels_side_by_side_are_claims_of_their_own():
    labels = ["Calms nerves", "Lifts moods", "Mends bones"]
    assert claims(f"<div>{''.join(f'<span>{label}</span>' for label in labels)}</div>") == labels
    assert claims("<x-card>Calms nerves</x-card><x-card>Lifts moods</x-card>") == labels[:2]


def test_singlefile_says_where_the_page_came_from():
    comment = "<!--\n Page saved with SingleFile \n url: https://example.org/a \n saved date: today\n-->"
    assert page_of(f"<html>{comment}<p>Hello.").url == "https://example.org/a"
