"""`suitruns puzzle` and `suitruns puzzles`."""

import json

import pytest

from suitruns import parse_position
from suitruns._engine.notation import parse_moves
from suitruns._puzzles import Goal, Puzzle, disguised, entries, puzzle_fragment, shipped_puzzle
from suitruns_tools._cli import main


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def read(line):
    fields = json.loads(line)
    assert list(fields) == list(Puzzle._fields[:6])
    position, solution = parse_position(fields["position"]), parse_moves(" ".join(fields["solution"]))
    return Puzzle(**fields)._replace(position=position, goal=Goal(**fields["goal"]), solution=solution)


def test_one_puzzle_as_json(run):
    status, text, errors = run("puzzle", "7", "--json")
    assert (status, read(text), errors) == (0, shipped_puzzle("7"), "")
    table = shipped_puzzle("7").position
    assert json.loads(text)["position"].count("??") == sum(table.hidden) + len(table.stock)


def test_one_puzzle_is_position_text_with_its_goal_and_solution(run):
    _, text, _ = run("puzzle", "7")
    assert parse_position(text) == shipped_puzzle("7").position
    assert text.startswith("# Puzzle 7, level ")
    assert parse_moves(text.rpartition(":")[2]) == shipped_puzzle("7").solution


def test_a_whole_link_will_do(run):
    own = disguised(shipped_puzzle("7"), 1)
    assert read(run("puzzle", f"https://example.com/suitruns/{puzzle_fragment(own)}", "--json")[1]) == own


def test_every_puzzle_has_a_line(run):
    lines = run("puzzles", "--json")[1].splitlines()
    assert [json.loads(line)["id"] for line in lines] == list(entries())
    assert read(lines[-1]) == shipped_puzzle(str(len(lines)))
    assert [line.split()[0] for line in run("puzzles")[1].splitlines()] == list(entries())


def test_an_unknown_puzzle_is_bad_input(run):
    cause = f'suitruns: there is no puzzle "0"; they are numbered from 1 to {len(entries())}\n'
    assert run("puzzle", "0") == (2, "", cause)
