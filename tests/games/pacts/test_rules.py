"""Each rule of Pacts, typed as a table would type it."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from pipeline.games.errors import IllegalMoveError, MistypedError
from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.cards import CARDS, PACK
from pipeline.games.pacts.story import Story
from pipeline.games.pacts.terminal.parsing import read_act

NAMES = ("Ada", "Bram", "Old Meg", "Dov", "Esk")


def tell(story, *typed):
    for words in typed:
        story.apply(read_act(words, story))
    return story


def opened(*typed, players=3):
    truths = [*["truth It rains"] * 3, "next"] * 2 * players
    return tell(Story(NAMES[:players], 1), *["goal to rule"] * players, *truths, *typed)


def refused(story, typed, reason):
    before = deepcopy(vars(story.state)), len(story.acts)
    with pytest.raises((IllegalMoveError, MistypedError), match=reason):
        tell(story, typed)
    assert (vars(story.state), len(story.acts)) == before


def humanity(story):
    return [wizard.humanity for wizard in story.state.wizards]


def tokens(story):
    return [wizard.tokens for wizard in story.state.wizards]


def said(story):
    return " ".join(entry.text for entry in story.state.log)


def test_the_table_and_the_pack():
    story = Story(NAMES, 1)
    assert (humanity(story), tokens(story), len(PACK), PACK.count("JOKER")) == ([25] * 5, [5] * 5, 54, 2)
    for names in (NAMES[:1], (*NAMES, "Fay"), ("Ada", "ada"), ("Ada", "2")):
        with pytest.raises(IllegalMoveError):
            Story(names, 1)


def test_goals_then_two_rounds_of_three_truths_and_a_token_buys_three_more_and_a_card():
    story = Story(NAMES[:2], 1)
    refused(story, "truth It rains", "no time for")
    refused(story, "goal", "say why")
    tell(story, "goal to rule", "goal: to be left alone", *["truth A"] * 3)
    refused(story, "truth A fourth", "type next to end the turn, or buy")
    refused(tell(story, "buy 4c"), "next", "3 still to state")
    assert story.state.wizards[1].goal == "to be left alone"
    refused(story, "draw", "no time for")
    tell(story, *[*["truth B"] * 3, "next"] * 4)
    assert [seat for seat, _ in story.state.truths] == [0] * 6 + [1] * 3 + [0] * 3 + [1] * 3
    assert (story.state.phase, humanity(story), tokens(story)) == ("scenes", [21, 25], [4, 5])


def test_a_round_gives_each_one_scene():
    story = opened("next", "next")
    assert (story.state.round, story.state.turn) == (1, 2)
    with pytest.raises(IllegalMoveError, match="Old Meg’s turn"):
        story.apply(Act(verb="next", by=0))
    assert (tell(story, "next").state.round, story.state.turn) == (2, 0)


@pytest.mark.parametrize(
    ("card", "cost"), [("as", 1), ("7c", 7), ("10d", 10), ("kd", 5), ("9h", 0), ("joker", 0)]
)
def test_a_draw_costs_a_token_and_its_value_and_the_card_is_kept(card, cost):
    story = opened(f"draw {card}", "next")
    assert (humanity(story)[0], tokens(story)[0], story.state.wizards[0].hand) == (
        25 - cost,
        4,
        [card.upper()],
    )


def test_a_draw_needs_a_token_and_a_card_in_the_pile():
    story = opened("draw ah", "draw 2h", "draw 3h", "draw 4h")
    refused(story, "draw 2h", "not in the pile")
    refused(story, "draw 11x", "no card")
    refused(tell(story, "draw"), "draw", "no token left")


def test_a_face_card_has_power_10_and_falls_due_once_next_round():
    story = opened("draw qs", "cast 10 with qs", "allow", "next", "next")
    assert humanity(story)[0] == 20
    assert humanity(tell(story, "next"))[0] == 15
    assert humanity(tell(story, "next", "next", "next"))[0] == 15
    assert "a favour from someone in the city, through a pact with something dark" in said(story)


def test_a_favour_in_the_truths_falls_due_when_it_is_said_to():
    turn = [*["truth A"] * 3, "next"]
    story = tell(Story(NAMES[:2], 1), "goal a", "goal b", "buy qs", *["truth A"] * 3, *turn * 3)
    assert "Another 5 Humanity falls due when the truths are over." in said(story)
    assert (story.state.round, humanity(story)[0]) == (2, 20)
    assert humanity(tell(story, *turn))[0] == 15


@pytest.mark.parametrize("typed", ["cast A with ac", "cast ace with AC", "cast 1 with 1c"])
def test_an_ace_may_be_typed_as_the_kit_prints_it(typed):
    assert opened("draw ac", typed).acts[-1] == Act(verb="cast", by=0, changes=(1,), cards=("AC",))


@pytest.mark.parametrize("changes", ["10+1", "5+7"])
def test_a_change_to_the_caster_is_no_part_of_the_attack(changes):
    story = opened("draw 9d", "draw 3d", f"cast {changes} with 9d 3d on Bram", "reflect")
    assert story.state.spell.target == 0


def test_the_tower_is_razed_with_the_8_of_diamonds_and_the_8_of_hearts_restores_as_much():
    story = opened("draw 8d", "cast 8 with 8d on bram: his tower falls", "allow")
    assert humanity(story) == [17, 25, 25]
    assert "casts a lasting change to the surroundings, against Bram" in said(story)
    assert "pays 8, and demands subduing one person’s will and identity, through a bargain" in said(story)
    assert humanity(tell(story, "draw 8h", "redeem 8h"))[0] == 25


def test_an_8_for_a_spell_of_6_demands_the_deed_of_a_6_and_still_costs_8():
    story = opened("draw 8c", "cast 6 with 8c")
    assert "pays 6, and demands a trauma, planned beforehand, through bloodshed or sacrifice" in said(story)
    assert (humanity(story)[0], story.state.wizards[0].hand) == (17, [])


def test_cards_must_add_up_to_the_cost():
    story = opened("draw 5d", "draw 9h")
    refused(story, "cast 8 with 5d", "3 short of 8")
    refused(story, "cast 8 with 5d 9h", "do not pay")
    refused(story, "cast 8 with 5d 5d", "only one 5 of diamonds")
    refused(story, "cast 8 with 8s", "holds no 8 of spades")
    refused(story, "cast 11 with 5d", "from 1 to 10")
    refused(story, "cast eight", "type it like")
    refused(story, "cast 5 with 5d on zed", "name one wizard")
    refused(story, "redeem 5d", "one heart")
    refused(tell(story, "draw 3s"), "cast 5 with 5d 3s", "so keep it")
    refused(tell(story, "cast 8 with 5d + 3s on old"), "next", "no time for")


def test_an_item_costs_2_more_and_works_once_a_scene():
    story = opened("draw 5d")
    refused(story, "bind 4 with 5d: a bell", "1 short of 6")
    refused(story, "bind 3 with 5d", "name the item")
    refused(
        tell(story, "bind 3 with 5d: a bell", "allow", "use 1 on 2", "cancel"), "use 1", "once in a scene"
    )
    assert humanity(story) == [20, 19, 25]
    refused(tell(story, "next", "next", "next", "use 1", "allow"), "vote 1", "earns no vote")
    refused(story, "use 2", "no item 2")


def test_a_character_scene_restores_one_for_each_vote_unless_a_token_or_spell_was_used():
    story = opened("draw 3d")
    refused(story, "vote 1", "earns no vote")
    refused(tell(story, "next", "next", "next"), "vote 3", "from 0 to 2")
    assert (humanity(tell(story, "vote 2"))[0], story.state.turn) == (24, 1)
    assert humanity(tell(story, "vote 2"))[1] == 25
    refused(tell(story, "next", "cast 3 with 3d", "allow"), "vote 1", "earns no vote")


def test_a_token_reflects_an_attack_of_up_to_10():
    story = opened("draw 10d", "draw 6c", "draw 5c", "cast 10 with 10d on bram")
    refused(story, "reflect by old meg", "only the wizard whom")
    assert tokens(tell(story, "reflect", "allow")) == [2, 4, 5]
    assert said(story).endswith("takes effect on Ada.")
    refused(tell(story, "cast 7+4 with 6c 5c on bram"), "reflect", "up to 10")


def test_a_joker_blocks_any_spell_or_is_traded_and_is_shuffled_back():
    story = opened("next", "draw joker", "draw joker", "next", "draw 5d", "bind 3 with 5d: a bell")
    refused(story, "block", "which other wizard")
    refused(story, "block by ada", "holds no joker")
    tell(story, "block by bram", "trade by bram")
    assert (story.state.wizards[2].items, tokens(story)[1], story.state.pile.count("JOKER")) == ([], 4, 2)


def test_cancelling_costs_2_a_point_less_any_hearts():
    story = opened("draw 5h", "next", "draw 8d", "draw 7d", "cast 8 with 8d on ada")
    assert humanity(tell(deepcopy(story), "cancel"))[0] == 9
    assert humanity(tell(story, "cancel with 5h"))[0] == 14
    assert (story.state.spell, story.state.wizards[0].hand) == (None, [])
    refused(
        tell(story, "draw as", "cast 8 with 7d as on ada"), "cancel", "would cost 16 Humanity, and Ada has 14"
    )


def test_at_0_a_wizard_is_out_and_the_last_one_wins():
    story = opened("draw 10d", "draw 10c", "draw 9s")
    assert (humanity(story)[0], story.state.turn) == (0, 1)
    refused(tell(story, "draw 2d"), "cast 2 with 2d on ada", "not in the story")
    tell(story, "draw 10s", "draw 6d", "draw kd", "next", "next")
    assert (story.state.phase, story.state.winner) == ("over", 2)
    refused(story, "draw", "story is over")


def test_favours_can_end_everyone_at_once():
    story = opened(
        "draw kd", "draw qd", "draw jd", "next", "draw ks", "draw qs", "draw js", "next", players=2
    )
    assert (story.state.phase, story.state.winner) == ("over", None)


def test_the_table_may_agree_that_a_goal_is_reached():
    assert opened("finish bram: he rules").state.winner == 1


def test_undoing_a_draw_does_not_change_the_card():
    story = opened("draw")
    before = deepcopy(vars(story.state))
    story.undo()
    assert vars(story.state) == vars(opened().state)
    assert vars(tell(story, "draw").state) == before


@pytest.mark.parametrize("seed", range(12))
def test_random_play_stays_legal_and_a_refusal_changes_nothing(seed):
    luck, story = Random(seed), Story(NAMES[: 2 + seed % 4], seed)
    state, seats = story.state, range(len(story.names))
    while state.phase != "over":
        verb, by = luck.choice(story.verbs), luck.choice([state.turn, *seats])
        hand = state.wizards[by].hand
        cards = (
            [state.top_card(seed)]
            if verb in ("draw", "buy")
            else luck.sample(hand, min(len(hand), luck.randrange(3)))
        )
        numbers = {"changes": (luck.randrange(12),), "item": luck.randrange(3), "votes": luck.randrange(3)}
        act = Act(
            verb=verb, by=by, cards=tuple(cards), target=luck.choice([None, *seats]), text="So", **numbers
        )
        before, count = repr({**vars(state), "log": len(state.log)}), len(story.acts)
        with suppress(IllegalMoveError):
            if verb != "finish" or state.round > 8:
                story.apply(act)
        assert len(story.acts) > count or repr({**vars(state), "log": len(state.log)}) == before
        assert all(0 <= w.humanity <= 25 and w.tokens >= 0 for w in state.wizards)
        live = state.pile + [code for wizard in state.wizards for code in wizard.hand]
        assert (live.count("JOKER"), len(live)) == (2, len(set(live) & CARDS.keys()) + 1)
        assert state.phase == "over" or state.turn in state.remaining
    assert len(state.remaining) < 2 or story.acts[-1].verb == "finish"
