"""`suitruns puzzle` and `suitruns puzzles`."""

import json

import pytest

from suitruns import parse_position
from suitruns._engine.notation import parse_moves
from suitruns._puzzles.catalogue import entries, shipped_puzzle
from suitruns._puzzles.codes import puzzle_fragment
from suitruns._puzzles.disguises import disguised
from suitruns._puzzles.puzzle import Goal, Puzzle
from suitruns_tools import _puzzle_report as report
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


def test_every_puzzle_has_a_line_and_a_goal_that_is_no_count_comes_only_when_asked_for(run):
    counted, every = (run("puzzles", "--json", *more)[1].splitlines() for more in ((), ("--all",)))
    assert [json.loads(line)["id"] for line in every] == list(entries())
    assert read(counted[-1]) == shipped_puzzle(str(len(counted)))
    assert {tuple(json.loads(line)["goal"]) for line in counted} == {("kind", "count")}
    assert {tuple(json.loads(line)["goal"])[2:] for line in every[len(counted) :]} == {
        ("gaps", "free"),
        ("gaps", "run"),
        ("options",),
    }


def test_without_json_each_puzzle_has_a_row(run, monkeypatch):
    monkeypatch.setattr(report, "entries", lambda: ["1", "2"])
    assert [line.split()[:3] for line in run("puzzles")[1].splitlines()] == [["1", "level", "1"], ["2", "level", "2"]]


def test_an_unknown_puzzle_is_bad_input(run):
    cause = f'suitruns: there is no puzzle "0"; they are numbered from 1 to {len(entries())}\n'
    assert run("puzzle", "0") == (2, "", cause)
