import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import suitruns
from suitruns_tools._survey import FairGame, FairSurvey, SolverSurvey, wilson_interval


def test_survey_reports_each_deal_in_order():
    command = [sys.executable, "-m", "suitruns_tools", "survey", "spider-1", "3-6", "--jobs", "2", "--seconds", "60"]
    lines = subprocess.run([*command, "--json"], capture_output=True, check=True, text=True)
    results = [json.loads(line) for line in lines.stdout.splitlines()]
    assert lines.stderr == ""
    assert [result["deal"] for result in results] == [3, 4, 5, 6]
    for result in results:
        assert suitruns.is_won(suitruns.play(suitruns.deal("spider-1", result["deal"]), result["moves"]))
    assert "winnable    4 (100.0%)" in subprocess.check_output(command, text=True)


def test_a_fair_survey_gives_games_that_replay():
    command = [sys.executable, "-m", "suitruns_tools", "survey", "spiderette", "1-2", "--fair", "--json"]
    games = [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines()]
    assert [game["deal"] for game in games] == [1, 2]
    for game in games:
        assert game["moves"]
        assert suitruns.is_won(suitruns.play(suitruns.deal("spiderette", game["deal"]), game["moves"])) == game["won"]


def test_a_fair_survey_sums_up_its_wins():
    games = {number: FairGame(number <= 81, ("D",) * number, 2) for number in range(1, 264)}
    rows = FairSurvey("spider-4").summary(games)
    assert (rows["won"], rows["win rate"]) == ("81 (30.8%)", "25.5% to 36.6% (95% interval)")
    assert rows["moves"] == "median 41, 90% within 73, most 81"


def test_wilson_interval_matches_newcombes_examples():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_summary_counts_undecided_deals_both_ways():
    verdicts = ["winnable"] * 6 + ["lost"] * 2 + ["unknown"] * 2
    solutions = [suitruns.Solution(v, ("D",) * n * (v == "winnable"), n, 0) for n, v in enumerate(verdicts, 1)]
    rows = SolverSurvey("wasp", 10, False).summary(dict(enumerate(solutions, 11)))
    assert rows["can be won"].startswith("31.3% to 94.3%")
    assert rows["seconds"] == "median 5.500, 90% within 9.000, most 10.000"
    assert rows["moves"] == "median 3.5, 90% within 6, most 6"
    assert rows["undecided"] == "19 20"


@pytest.fixture
def endless():
    """A survey that has reported its first deal. Its workers share its pipes, which close only when all have ended."""
    command = [sys.executable, "-m", "suitruns_tools", "survey", "spider-1", "1-2000000000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, start_new_session=True, **pipes) as survey:
        assert json.loads(survey.stdout.readline())["deal"] == 1
        yield survey
        survey.kill()


def kill_a_worker(pid):
    """The last child, or its last: where a server forks the workers, they are grandchildren."""
    while children := Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        pid = int(children[-1])
    os.kill(pid, signal.SIGKILL)


@pytest.mark.skipif(sys.platform != "linux", reason="finds a worker in /proc")
@pytest.mark.parametrize(
    ("stop", "status", "cause"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), 130, "stopped by SIGINT"),
        (lambda pid: os.kill(pid, signal.SIGTERM), 143, "stopped by SIGTERM"),
        (kill_a_worker, 1, "a worker was killed"),
    ],
    ids=["Ctrl+C", "SIGTERM", "a killed worker"],
)
def test_a_stopped_survey_ends_its_workers_and_sums_up(endless, stop, status, cause):
    stop(endless.pid)
    lines, errors = (text.decode() for text in endless.communicate(timeout=60))
    finished = 1 + len([json.loads(line) for line in lines.splitlines()])
    assert endless.returncode == status
    assert errors.startswith(f"spider-1, {finished} of deals 1-2000000000, at most 10 s each\nwinnable    {finished} ")
    assert errors.splitlines()[-1].startswith(f"suitruns: {cause}")


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_workers_end_when_the_survey_is_killed_outright(endless):
    endless.kill()
    _, errors = endless.communicate(timeout=60)
    assert b"Traceback" not in errors


def test_a_survey_ends_quietly_when_its_reader_leaves(endless):
    endless.stdout.close()
    assert (endless.stderr.read(), endless.wait(60)) == (b"", 141)
