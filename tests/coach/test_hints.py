"""What a hint may say."""

from itertools import count

import pytest

from suitruns import deal
from suitruns._coach.hints import hinter as hints
from suitruns._coach.hints import soundness
from suitruns._coach.hints.hinter import Hinter
from suitruns._coach.hints.words import reason_words
from suitruns._coach.judge.lines import undoing_move
from suitruns._coach.judge.stretch import Stretch, stretch_from
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.rules import legal_moves, play, replay
from suitruns._fair import advise, visible
from suitruns._jobs import finish
from tests.coach.promises import is_kept
from tests.harness.positions import line_from, winnable_deal


def followed(hinter, start, length):
    """Each position, with its hint, as far as the end of a plan."""
    positions, given = [start], []
    while len(given) < length or len(given[-1].plan) > 1:
        given.append(finish(hinter.ask(positions)))
        positions.append(play(positions[-1], given[-1].plan[0]))
    return list(zip(positions, given, strict=False))


def is_blamed(position, *moves):
    return finish(stretch_from(position).judge(moves)).size is not None


@pytest.fixture
def hasty_deal(knowledge):
    """An opening whose only known win begins with a deal, though there are cards to turn. There is time to think."""
    knowledge.timer = count(0, 0.0001).__next__
    start = deal("spider-2", 1)
    assert is_blamed(start, DEAL)
    knowledge.learn(start, (DEAL, *line_from(play(start, DEAL))))
    return start


def test_hints_do_not_deal_too_soon_in_two_suit_deal_168929831(knowledge):
    start = deal("spider-2", 168929831)
    knowledge.learn(start, line_from(start))
    for position, hint in followed(Hinter(knowledge), start, 20):
        assert (hint.kind, hint.sound_move, is_blamed(position, *hint.plan)) == ("proved", None, False)


@pytest.mark.parametrize("game", ["spider-1", "wasp", "how-they-run"])
def test_the_next_hints_bring_what_each_promised(knowledge, game):
    start = deal(game, winnable_deal(game))
    knowledge.learn(start, line_from(start))
    asked = followed(Hinter(knowledge), start, 30)
    moves = tuple(hint.plan[0] for _position, hint in asked)
    assert any(len(hint.plan) > 1 for _position, hint in asked)
    assert all(is_kept(position, hint, moves[made:]) for made, (position, hint) in enumerate(asked))


def test_guesses_keep_to_their_plan_too(knowledge, monkeypatch):
    monkeypatch.setattr(knowledge, "judge", lambda *_arguments, **_limits: iter(()))
    asked = followed(Hinter(knowledge), deal("spider-4", 1), 25)
    moves = tuple(hint.plan[0] for _position, hint in asked)
    assert {(hint.kind, hint.is_free) for _position, hint in asked} == {("guess", True)}
    assert any(len(hint.plan) > 1 for _position, hint in asked)
    assert all(is_kept(position, hint, moves[made:]) for made, (position, hint) in enumerate(asked))


def test_a_sound_move_that_wins_is_given_however_long_its_detour(knowledge, hasty_deal, monkeypatch):
    monkeypatch.setattr(hints, "_LONGEST_DETOUR", -1000)
    hinter = Hinter(knowledge)
    assert hinter.name_a_win(hasty_deal)[0] == DEAL
    hint = finish(hinter.ask([hasty_deal]))
    assert (hint.kind, hint.sound_move, is_blamed(hasty_deal, *hint.plan)) == ("proved", None, False)


def test_a_hint_does_not_lead_up_to_a_mistake_while_a_sound_plan_wins(knowledge):
    position = replay(deal("spider-2", 1), parse_moves("4-7"))[-1]
    shuffle = next(move for move in legal_moves(position) if undoing_move(position, move))
    knowledge.learn(position, (shuffle, DEAL, *line_from(replay(position, (shuffle, DEAL))[-1])))
    knowledge.timer, hinter = count(0, 0.0001).__next__, Hinter(knowledge)
    assert hinter.name_a_win(position)[:2] == (shuffle, DEAL)
    assert is_blamed(play(position, shuffle), DEAL)
    assert finish(hinter.ask([position])).aim.goal == "turns"


def test_where_the_fair_players_move_is_lost_another_sound_one_is_sought(knowledge, hasty_deal):
    plan = finish(advise(visible(hasty_deal))).moves
    knowledge.learn_lost([play(hasty_deal, plan[0])])
    hint = finish(Hinter(knowledge).ask([hasty_deal]))
    assert (hint.kind, hint.sound_move) == ("proved", None)
    assert hint.plan[0] not in (plan[0], DEAL)


def test_where_only_a_mistake_wins_the_hint_owns_up_and_names_sound_play(knowledge, hasty_deal):
    for move in set(legal_moves(hasty_deal)) - {DEAL}:
        knowledge.learn_lost([play(hasty_deal, move)])
    hint = finish(Hinter(knowledge).ask([hasty_deal]))
    assert (hint.kind, hint.plan, is_blamed(hasty_deal, hint.sound_move)) == ("proved", (DEAL,), False)
    assert reason_words(hasty_deal, hint).startswith(
        "Time to deal. This hint looked at the hidden cards. Without them, a good move would be: "
    )


def test_judging_that_takes_too_long_leaves_the_solver_its_turn(knowledge, monkeypatch):
    def slowly(stretch, line, judge=Stretch.judge):
        yield from [0] * 2000
        return (yield from judge(stretch, line))

    monkeypatch.setattr(Stretch, "judge", slowly)
    start = deal("spider-1", 1)
    assert finish(Hinter(knowledge).ask([replay(start, line_from(start))[-8]])).kind == "proved"


def test_advice_that_takes_too_long_leaves_the_solver_its_turn(knowledge, monkeypatch):
    monkeypatch.setattr(soundness, "advise", lambda _seen: (0 for _ in count()))
    start = deal("spider-1", 1)
    ending = replay(start, line_from(start))[-8]
    assert finish(Hinter(knowledge).ask([ending])).kind == "proved"
