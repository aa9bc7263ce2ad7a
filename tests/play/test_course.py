"""Taking the course, through the door."""

import json

import pytest

from suitruns._app.features.training import course
from suitruns._coach.judge.principles import PRINCIPLES
from suitruns._engine.gains import moves_in_sight
from suitruns._engine.position import DEAL, pile_text
from suitruns._engine.rules import legal_moves
from suitruns._puzzles.course.lessons import LESSONS, RULES, lesson_for
from tests.harness.player import Player

TAUGHT = [lesson for lesson in LESSONS if lesson != RULES]


def make(player, *moves):
    for move in moves:
        player.send("deal") if move == DEAL else player.drag(pile_text(move.source), pile_text(move.target), move.size)
    return player


def follow(player):
    return make(player, *(move for move, _words in player.session.mode.lesson.script))


def puzzle_of(player):
    return player.session.mode.tried.puzzle


def solve(player):
    make(player, *puzzle_of(player).solution)
    assert player.view["state"] == "won"
    return player


def notes(player):
    return " ".join(player.tray["panel"]["notes"])


def coming(player):
    return course.next_lesson(player.session.archive)


def ticked(player):
    rows = [row for block in course.blocks(player.session.archive) for row in block.get("buttons", ())]
    return [row["id"] for row in rows if row["label"].startswith("✓")]


def with_lessons(**steps):
    """As the last release stored them."""
    training = {"v": 3, "days": {}, "lessons": steps, "missed": [], "rating": [0, 0], "solved": [], "studied": []}
    return Player(storage={"suitruns:training": json.dumps(training)})


def test_the_rules_end_in_the_players_game():
    player = Player()
    table = player.table["piles"]
    follow(player.click("Learn to play"))
    assert ("lifts off" in notes(player), player.faces("1"), ticked(player)) == (True, "", [RULES])
    player.click("Back to your game")
    assert (player.dialog, player.table["piles"], coming(player)) == (None, table, "keep-to-suit")


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_example_takes_back_every_other_move_with_no_praise(lesson):
    player = Player().send("open-lesson", lesson=lesson)
    for move, words in LESSONS[lesson].script:
        table = player.table["piles"]
        for other in set(legal_moves(player.session.mode.attempt.position)) - {move}:
            make(player, other)
            assert (player.table["piles"], player.toast) == (table, "In this example, follow the arrow")
            assert not {event["kind"] for event in player.events} & {"moved", "lifted", "hinted"}
        assert (notes(player), player.view["state"], ticked(player)) == (words, "playing", [])
        player.click("Move for me")
    assert (notes(player), player.view["state"]) == (LESSONS[lesson].idea, "won")


def test_the_whole_course_can_be_taken_in_order():
    player, taken = Player(), []
    player.send("open-lesson", lesson="placement").click("Learn to play")
    follow(player)
    while lesson := coming(player) or next((each for each in TAUGHT if each not in taken), None):
        follow(player.send("open-lesson", lesson=lesson)).click("Your turn")
        for number in (1, 2, 3):
            assert (puzzle_of(player).id, lesson in ticked(player)) == (f"{lesson}/{number}", False)
            solve(player).click("Next")
        assert player.dialog
        taken.append(lesson)
    assert (taken, ticked(player.reload())) == (TAUGHT, list(LESSONS))


def test_a_wrong_line_is_not_counted_and_the_idea_is_the_lessons():
    player = follow(Player().send("open-lesson", lesson="count-the-turns")).click("Your turn")
    assert LESSONS["count-the-turns"].idea in notes(player.click("Give me the idea"))
    player.drag("1", "2").look()
    assert ("out of reach" in notes(player), course.steps_taken(player.session.archive, "count-the-turns")) == (True, 0)
    assert solve(player.click("Step back")).tray["message"] == "Solved."


def test_a_lesson_goes_on_where_it_was_left_and_a_finished_one_begins_again():
    player = solve(follow(Player().send("open-lesson", lesson="carry")).click("Your turn")).click("Next")
    make(player, puzzle_of(player).solution[0])
    again = player.reload(tab_game=player.attempt.uid)
    assert (puzzle_of(again).id, again.moves) == ("carry/2", 1)
    assert puzzle_of(follow(again.click("Example")).click("Your turn")).id == "carry/2"
    finished = follow(with_lessons(carry=3).send("open-lesson", lesson="carry")).click("Your turn")
    assert puzzle_of(finished).id == "carry/1"


def test_a_pile_is_not_carried_for_the_player():
    player = follow(Player().send("open-lesson", lesson="carry-with-two")).click("Your turn")
    assert player.drag("1", "2", 4).moves == 0


@pytest.mark.parametrize("principle", PRINCIPLES)
def test_a_principle_leads_to_a_lesson_which_stays_finished(principle):
    player = with_lessons(**{principle: 3}).send("open-lesson", lesson=principle)
    assert ticked(player) == [player.session.mode.lesson.id] == [lesson_for(principle).id]


def test_a_lesson_that_is_not_known_opens_the_list():
    assert with_lessons(gaps=2, placement=99).send("open-lesson", lesson="gaps").dialog


@pytest.mark.parametrize("passed", range(len(course.STARTS)))
def test_the_first_miss_places_a_player_and_never_at_the_rules(passed):
    player = Player().show("today").click("A lesson")
    for _ in range(passed):
        solve(player).click("Next")
    if player.control("Give me the idea"):
        solve(player.send("hint").send("hint"))
        assert LESSONS[course.STARTS[passed]].name in notes(player)
        player.click("Next")
    assert player.session.mode.lesson.id == coming(player.reload()) == course.STARTS[passed]


def test_a_player_who_asks_to_be_taught_is_placed_there():
    player = solve(Player().send("open-lesson", lesson="placement")).click("Next")
    make(player, next(moves_in_sight(puzzle_of(player).position))).click("Teach me")
    assert player.session.mode.lesson.id == coming(player) == "empty-a-column"


def test_scorpion_is_offered_only_to_those_who_play_its_family():
    player = with_lessons(**{lesson: 3 for lesson in TAUGHT if LESSONS[lesson].game != "scorpion"})
    assert coming(player) is None
    player.link("#game=wasp&deal=1").send("deal").send("end", confirmed=True)
    assert coming(player) == "hidden-cards-first"
