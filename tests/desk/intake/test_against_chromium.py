"""The reader's words, held against those that Chromium shows for the same markup."""

import random

import pytest

from tests.desk.intake.helpers import page_of

SHEET = """<style>
.gone { display: none } .gone.back, #keep .gone { display: inline } p > .sunk { visibility: hidden }
.firm { display: none !important } [data-off="1"] { display: none } b + u { display: none }
@media print { .ink { display: none } } @media (max-width: 600px) { .wide { display: none } }
@media screen and (min-width: 48em) { .narrow { display: none } } .lifted { visibility: visible }
@layer base { span.layered { display: none } } .layered { display: inline } .own { display: block }
.outer { .nested { display: none } } .bad:nonsense { display: none } /* .note { display: none } */
:is(font, #keep) .ink { display: none }
</style>"""
PAGES = [
    'This oil will not <span style="display:none">x</span>cure cancer.',
    "This does <x-em>not</x-em> cure cancer. It cures <st1:City>Lyme</st1:City> disease.",
    'We are<span style="display:block">beating it</span>',
    'It he<span style="DISPLAY : NONE">x</span>als<wbr>, <span hidden style="display:inline">truly</span>',
    'One <span style="display:none;display:inline">two</span> <span style="/*display:none*/">three</span>',
    "<table>Stray<tr><td>one<td>two<tr><th>three</table>after",
    "<b>one<p>two</b> three</p>four</br>five</body></html> six",
    "<p>Fish &amp chips &pound5 &#146; &notit; 1 < 2 <!-- no --> <![CDATA[no]]> <script>no</script></p>",
    "Well <x-a><template shadowrootmode=open><style>i {display:none}</style>Not <i>x</i><slot name=b></slot> "
    "<slot>unused</slot></template>for you <b slot=b>meant</b><b slot=c>lost</b></x-a><p><i>at all</i>",
    "<template>no</template><iframe>no</iframe><video>no</video><title>no</title>yes",
    '<div style="display:flex"><span>one</span><span>two</span></div><div style="display:inline">th</div>ree',
    "<details open><summary>Ask</summary>Told</details><dl><dt>one<dd>two</dl><pre>a\nb</pre>",
]
TAGS = ("span", "span", "b", "u", "div", "p", "x-y", "font", "li", "h2")
ATTRIBUTES = (
    *[""] * 8,
    *(f'class="{name}"' for name in ("gone", "gone back", "sunk", "lifted", "firm", "ink", "wide", "narrow")),
    *(f'class="{name}"' for name in ("layered", "own", "outer", "nested", "bad", "note")),
    *("hidden", 'id="keep"', 'data-off="1"', 'class="firm" style="display:inline"'),
    *('class="gone" style="display:inline"', 'style="visibility:hidden"', 'aria-hidden="true"'),
)


def tag_soup(seed):
    """Tags that nest, overlap and stay open at random, around numbered words."""
    dice = random.Random(seed)
    return "".join(
        dice.choice((f"<{dice.choice(TAGS)} {dice.choice(ATTRIBUTES)}>", f"</{dice.choice(TAGS)}>"))
        + f" w{n} "
        for n in range(30)
    )


@pytest.fixture(scope="module")
def tab(browser):
    context = browser.new_context(java_script_enabled=False, offline=True)
    yield context.new_page()
    context.close()


def shown(tab, markup):
    tab.set_content(markup)
    if "shadowroot" not in markup:
        return tab.inner_text("body").split()
    # innerText leaves shadow roots out, so ask for the text that was laid out.
    drawn = tab.context.new_cdp_session(tab).send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    return " ".join(drawn["strings"][n] for n in drawn["documents"][0]["layout"]["text"] if n >= 0).split()


def read(markup):
    return " ".join(passage.text for passage in page_of(markup).passages).split()


@pytest.mark.parametrize("markup", PAGES, ids=range(len(PAGES)))
def test_the_words_are_those_on_the_screen(tab, markup):
    assert read(markup) == shown(tab, markup)


def test_so_they_are_in_any_tangle_of_tags_and_rules(tab):
    for seed in range(60):
        markup = f"<!doctype html>{SHEET}<p>Hello.</p>{tag_soup(seed)}"
        # innerText runs words together across an invisible block, where the screen does not.
        assert "".join(read(markup)) == "".join(shown(tab, markup)), markup
