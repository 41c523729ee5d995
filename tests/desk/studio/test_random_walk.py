"""Two tabs and a text editor take turns at one file, at random. Nothing typed is lost, and nothing strays."""

from random import Random

import yaml
from filelock import FileLock
from playwright.sync_api import expect

from tests.desk.studio.kit import settle, witch_file
from tests.support import claim, write_witch

STEPS, SEED = 45, 1


class Walk:
    """Each claim carries its number in `verified_by`, which has no field and is no part of its key."""

    def __init__(self, served, tabs, seed):
        self.served, self.tabs, self.luck = served, tabs, Random(seed)
        self.id, self.made = f"walk{seed}", 0
        self.notes, self.words = {}, {}  # By a claim's number: what it should end with.
        self.gone = {}  # By the number of a removed claim: its note and words.
        self.write([self.new_claim() for _ in range(5)])

    def new_claim(self):
        self.made += 1
        self.words[self.made] = f"Only {self.made + 1} places left"
        return claim(self.words[self.made], status="draft", verified_by=str(self.made))

    def write(self, claims):
        self.path = write_witch(self.served.root, self.id, *claims)

    def in_a_text_editor(self, change):
        (self.served.root / "out").mkdir(exist_ok=True)
        with FileLock(self.served.root / "out/.edit.lock"):  # Or this test would itself overwrite a save.
            claims = yaml.safe_load(self.path.read_text())["claims"]
            change(claims)
            self.write(claims)

    def insert(self):
        self.in_a_text_editor(lambda claims: claims.insert(self.luck.randrange(3), self.new_claim()))

    def shuffle(self):
        self.in_a_text_editor(self.luck.shuffle)

    def remove(self):
        def change(claims):
            if len(claims) > 3:
                removed = claims.pop(self.luck.randrange(len(claims)))
                self.gone[int(removed["verified_by"])] = (removed.get("note"), removed["text"])

        self.in_a_text_editor(change)

    def break_and_mend(self):
        tab = self.luck.choice(self.tabs)
        with FileLock(self.served.root / "out/.edit.lock"):
            text = self.path.read_text()
            self.path.write_text(f"{text}\n]")
        expect(tab.locator("#notice")).to_contain_text("Her file has errors")
        self.path.write_text(text)
        for each in self.tabs:
            expect(each.locator("#notice")).not_to_contain_text("Her file has errors")

    def reload(self):
        self.luck.choice(self.tabs).reload()

    def type(self):
        """Into a claim that the tab shows, however out of date the tab is. The field is not left."""
        tab = self.luck.choice(self.tabs)
        number = self.luck.choice(sorted(self.words.keys() - self.gone.keys()))
        item = tab.locator(".claim", has=tab.locator("q", has_text=f"Only {number + 1} places"))
        expect(item).to_have_count(1)
        if not item.locator("[name=note]").count():
            item.locator("[data-key=e]").dispatch_event("click")  # More, even among the folded spares.
        name, wanted = self.luck.choice((("note", self.notes), ("text", self.words)))
        for each in self.tabs:
            settle(each)
        expect(item.locator(f"[name={name}]")).to_have_value(wanted.get(number, ""))
        wanted[number] = f"{wanted.get(number, 'Note')} w{self.luck.randrange(1000)}"
        item.locator(f"[name={name}]").fill(wanted[number])

    def finish(self):
        for tab in self.tabs:
            settle(tab)
        tab.reload()
        tab.locator("#publishing > summary").click()
        tab.locator("#correction-text").fill("Any button saves what is unsaved, from whichever tab.")
        tab.get_by_role("button", name="Add the correction").click()
        settle(tab)
        kept = tab.locator("#strays textarea").evaluate_all("boxes => boxes.map(box => box.value)")
        return witch_file(self.served.root, self.id).witch.claims, kept


def test_nothing_typed_is_lost_and_no_other_claim_changes(page, served):
    walk = Walk(served, [page, page.context.new_page()], SEED)
    for tab in walk.tabs:
        tab.goto(f"{served.address}witches/{walk.id}?show=99")
    steps = (
        [walk.type] * 6 + [walk.insert, walk.shuffle, walk.remove] * 2 + [walk.break_and_mend, walk.reload]
    )
    try:
        for _ in range(STEPS):
            walk.luck.choice(steps)()
        claims, kept = walk.finish()
    finally:
        walk.path.unlink()
    ended = {int(each.verified_by): (each.note, each.text) for each in claims}
    wanted = {number: (walk.notes.get(number), words) for number, words in walk.words.items()}
    assert walk.notes and walk.gone
    assert ended == {number: typed for number, typed in wanted.items() if number not in walk.gone}
    assert {each.status for each in claims} == {"draft"}
    for number, held in walk.gone.items():
        assert all(text in held or text in kept for text in wanted[number] if text)
