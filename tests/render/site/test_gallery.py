"""Searching, sorting and filtering, in a real browser, from a file."""

import pytest

EVERYONE = ["CASE", "INDEX", "OLD", "REVISED", "ZOÉ"]


@pytest.fixture
def page(browser, aged):
    page = browser.new_page(offline=True)
    page.goto((aged / "index.html").as_uri())
    yield page
    page.close()


def shown(page):
    return page.locator(".gallery .label:visible, .numbers tbody th a:visible").all_inner_texts()


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("zoe", ["ZOÉ"]),
        ("<b>loud damp", ["ZOÉ"]),
        ("next fight", ["INDEX"]),
        ("drain", ["ZOÉ"]),
        ("newt", []),
    ],
)
def test_search(page, words, names):
    page.get_by_label("Search").fill(words)
    assert shown(page) == names
    assert page.get_by_role("status").inner_text().startswith(f"Showing {len(names)} of 5" if names else "No")
    page.get_by_role("button", name="Show all").click()
    assert shown(page) == EVERYONE


@pytest.mark.parametrize(
    ("choices", "names"),
    [
        ({"affinity": "Danger"}, ["ZOÉ"]),
        ({"set": "Hedge"}, ["INDEX", "ZOÉ"]),
        ({"set": "Hedge", "power": "Anchor", "view": "Table"}, ["INDEX"]),
        ({"power": "No power"}, ["CASE", "OLD", "REVISED"]),
        ({"sort": "Witchcraft, highest"}, ["ZOÉ", "INDEX", "REVISED", "CASE", "OLD"]),
        ({"sort": "Greed, lowest", "view": "Table"}, ["ZOÉ", "CASE", "INDEX", "OLD", "REVISED"]),
        ({"sort": "Collector number"}, ["INDEX", "OLD", "REVISED", "ZOÉ", "CASE"]),
    ],
)
def test_choices_hold_after_a_visit_to_a_card(page, choices, names):
    for name, label in choices.items():
        page.locator(f"[name={name}]").select_option(label=label)
    assert shown(page) == names
    page.get_by_role("link", name=names[0]).first.click()
    assert page.locator("h1").inner_text() == names[0]
    page.go_back()
    assert shown(page) == names


def test_a_columns_head_sorts_it_both_ways(page):
    page.locator("[name=view]").select_option("table")
    for expected in (["100", "90", "25", "10", "10"], ["10", "10", "25", "90", "100"]):
        page.get_by_role("button", name="Witchcraft").click()
        assert page.locator("tbody td:nth-of-type(1)").all_inner_texts() == expected


def test_without_javascript_it_lists_every_card_with_its_numbers(browser, aged):
    page = browser.new_page(java_script_enabled=False)
    page.goto((aged / "index.html").as_uri())
    assert sorted(shown(page)) == sorted(EVERYONE * 2)
    assert not page.locator("form").is_visible()
    assert page.locator(".absent a").all_inner_texts() == ["CASE", "DELETED", "HELD", "WITHDRAWN"]


@pytest.mark.parametrize(("anchor", "name"), [("zoé", "w-zo%C3%A9"), ("old", "w-new"), ("held", "w-held")])
def test_an_id_after_the_sites_address_leads_on_to_the_card(browser, aged, anchor, name):
    page = browser.new_page()
    page.goto(f"{(aged / 'index.html').as_uri()}#{anchor}", wait_until="commit")
    page.wait_for_url(f"**/{name}.html")
