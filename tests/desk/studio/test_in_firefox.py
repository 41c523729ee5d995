"""The main road in Firefox. Playwright drives only its own build of Firefox, so this uses Selenium."""

import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.desk.studio.kit import witch_file
from tests.support import read_json, unavailable

FIND = "return [...document.querySelectorAll(arguments[0])].find(e => e.textContent.includes(arguments[1]))"


@pytest.fixture
def firefox():
    browser, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (browser and driver):
        unavailable("no Firefox or no geckodriver on PATH, so the studio was not opened in Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


def test_from_a_pasted_page_to_a_built_card_and_a_fight(firefox, served):
    wait = WebDriverWait(firefox, 60, 0.05, ignored_exceptions=[StaleElementReferenceException])

    def find(selector, text=""):
        return wait.until(lambda _: firefox.execute_script(FIND, selector, text), f"no {selector} {text}")

    def press(*keys):
        for each in keys:
            ActionChains(firefox, duration=0).send_keys(each).perform()
            find("body:not([aria-busy])")

    def arrive(selector, text=""):
        find(selector, text)
        wait.until(lambda _: firefox.execute_script("return document.readyState") == "complete")

    firefox.get(served.address)
    press("n", "RED FOX", Keys.TAB, "Sly by Post", Keys.ENTER)
    arrive("h1", "RED FOX")
    find("#pasted").send_keys("It cures gout.\n\nJust $39.\n\nOnly 3 places left.")
    firefox.refresh()
    find("button", "Find her claims").send_keys(Keys.ENTER)
    find("#queue q", "It cures gout.")
    press("v", "e")
    find(".claim [name=note]").send_keys("Seen twice")
    press(Keys.ESCAPE, "v", "c", Keys.TAB, "Sly by Return of Post", Keys.ENTER)
    find("#epithet-state", "Saved")
    press(Keys.ESCAPE, "b")
    find("#takeaways", "The built deck has this card")
    assert firefox.execute_script("return face.decode().then(() => face.naturalWidth)")
    [card] = [card for card in read_json(served.root / "cards/deck.json")["cards"] if card["id"] == "red-fox"]
    assert (card["epithet"], card["attributes"]["danger"] > 0) == ("Sly by Return of Post", True)
    claims = witch_file(served.root, "red-fox").witch.claims
    assert [claim.note for claim in claims if claim.status == "verified"].count("Seen twice") == 1

    firefox.get(find("a", "Playtest her").get_attribute("href"))
    press("d")
    arrive("h1", "Banish")
    press("1", "2")
    firefox.refresh()
    press("3", Keys.ENTER)
    find(".held button:enabled").send_keys(Keys.ENTER)
    assert "printed" in find(".sums").text
