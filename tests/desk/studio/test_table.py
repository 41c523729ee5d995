import re
import time

from pipeline.desk.studio import simulation
from pipeline.desk.studio.app import make_app
from pipeline.desk.studio.playtest import EDITOR, Playtest
from pipeline.desk.studio.state import Studio, own_folder
from pipeline.games.duel.powers import FAMILIES
from pipeline.games.duel.rules.moves import Answer
from tests.desk.studio.kit import OWN
from tests.support import write, write_witch


def play_on(playtest, moves):
    for _ in range(moves):
        if playtest.unseen_fight:
            playtest.go_on()
        else:
            playtest.play(playtest.match.legal_moves()[-1])


def test_a_match_goes_on_the_same_after_a_restart_and_a_change_to_the_deck(studio, full_deck):
    playtest = Playtest.dealt(studio.deck().published, 7, "w03")
    play_on(playtest, 4)
    name = studio.matches.keep(playtest)
    before = make_app(studio).test_client().get(f"/table/{name}").text
    (full_deck / "claims/w03.yaml").unlink()
    write(own_folder(full_deck), "matches/damaged.json", "{")
    restarted = Studio(full_deck, "Quenby")
    client = make_app(restarted).test_client()
    assert client.get(f"/table/{name}").text == before
    assert "Seed 7" in before
    assert client.get(re.search(r"/faces/\w+\.svg", before)[0]).status_code == 200
    assert all(f'href="/table/{name}"' in client.get(page).text for page in ("/", "/table", "/rules"))
    resumed = restarted.matches.by_name[name]
    for each in (playtest, resumed):
        play_on(each, 2)
    assert resumed.match.moves == playtest.match.moves
    client.post("/table", data={"do": "abandon", "match": name}, headers=OWN)
    assert not Studio(full_deck, "Quenby").matches.by_name


def test_the_rules_name_every_omen_and_power(client):
    page = client.get("/rules").text
    assert all(name in page for name in ("Silence", "Eclipse", "Veil", *(f.title for f in FAMILIES.values())))


def test_a_seed_that_is_no_number_is_explained(client, full_deck):
    assert "whole number" in client.post("/table", data={"do": "deal", "seed": "x"}, headers=OWN).text


def test_each_simulation_is_fresh_and_says_when_it_is_out_of_date(
    client, post, studio, full_deck, monkeypatch
):
    def simulated():
        post("balance")
        while studio.simulation.is_running:
            time.sleep(0.02)
        return studio.simulation

    monkeypatch.setattr(simulation, "MATCHES", 40)
    first, second = simulated(), simulated()
    assert first.report.witches != second.report.witches
    assert second.played == 40
    page = client.get("/witches/owl").text
    assert "From 40 matches" in page and "out of date" not in page
    write_witch(full_deck, "w00", "Just $39.")
    assert "Other cards have changed" in client.get("/witches/owl").text
    assert "Her card has changed" in post("status", claim=1, status="verified").text
    page = post("publishing", status="withdrawn").text
    assert "the bots are not dealt her" in page and "Simulate" not in page


def test_a_deck_too_small_for_a_match_says_so(client):
    assert "add 5 more" in client.post("/table", data={"do": "deal"}, headers=OWN).text


def test_six_cards_are_enough_for_the_table(client, deck):
    for number in range(5):
        write_witch(deck, f"w{number}", "Just $39.")
    page = client.post("/table", data={"do": "deal", "guest": "owl"}, headers=OWN, follow_redirects=True).text
    assert page.count('class="face"') == 9 and 'value="owl"' in page


def test_the_table_says_truly_whether_a_trap_is_armed_and_hides_the_bots_hand(client, studio, full_deck):
    seen = set()
    for seed in range(40):
        playtest = Playtest.dealt(studio.deck().published, seed, "w03")
        match = playtest.match
        assert len({card.id for hand in match.deal.hands for card in hand}) == 18
        assert "w03" in [card.id for card in match.deal.hands[EDITOR]]
        if match.deal.first_leader == EDITOR:
            continue
        for pick in (-1, -1, seed):  # Both banish, and the bot's seat leads.
            match.apply(match.legal_moves()[pick % len(match.legal_moves())])
        page = client.get(f"/table/{studio.matches.keep(playtest)}").text
        assert not any(fighter.card.name in page for fighter in match.hands[1])
        for fighter, held in zip(match.hands[EDITOR], page.split('class="held"')[1:], strict=True):
            tried = match.copy()
            tried.apply(Answer(fighter.id))
            assert ("Trap armed" in held) == tried.fights[-1].sprung
            seen.add((bool(fighter.trigger), tried.fights[-1].sprung))
        if len(seen) == 3:
            break
    assert len(seen) == 3
