from pipeline.games.duel.narration import narrate_fight, narrate_trial
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.trial import final_trial
from tests.games.duel.kit import ECLIPSE, FRACTAL, SIRIUS, greed_fight, power


def test_a_fight_is_told_in_the_order_it_resolves():
    assert list(narrate_fight(resolve_fight(FRACTAL, SIRIUS, "witchcraft"))) == [
        "FRACTAL calls Witchcraft. SIRIUS answers: 80 against 80.",
        "SIRIUS's DRAIN: the opposing Witch loses 25 Witchcraft for this fight. Now 55 against 80.",
        "FRACTAL's ANCHOR: her owner leads the next fight.",
        "SIRIUS wins on Witchcraft, 55 against 80, and scores 1 point.",
    ]


def test_each_way_of_ending_level_is_told():
    endings = {
        resolve_fight(
            FRACTAL, SIRIUS, "danger"
        ): "SIRIUS wins the tie on Witchcraft, 55 against 80, and scores 1 point.",
        greed_fight(
            power("verdict"), power("void")
        ): "ATTACKER wins the tie at 50 by her Verdict, and scores no points.",
        greed_fight(): "Greed is level at 50, and so is Witchcraft. Nobody scores.",
        greed_fight(omen=ECLIPSE): "Greed is level at 50, under the Eclipse. Nobody scores.",
    }
    for fight, ending in endings.items():
        assert list(narrate_fight(fight))[-1] == ending


def test_the_final_trial_is_told():
    lines = list(narrate_trial(final_trial(SIRIUS, FRACTAL)))
    assert lines[1:3] == ["Witchcraft: 80 against 80, to neither.", "Pressure: 49 against 74, to FRACTAL."]
    assert lines[-1] == "FRACTAL takes it, 2 to 1."
