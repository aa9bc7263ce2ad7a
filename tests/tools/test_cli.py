import io
import json
import os
import re
import subprocess
import sys

import pytest

import suitruns
from suitruns_tools._cli import main
from suitruns_tools._server import SiteServer
from tests.harness.positions import TRAP

DEAL = suitruns.format_position(suitruns.deal("how-they-run", 1))
LAST_ROW_UNSEEN = (
    b"game: wasp\nstock: 3\nfoundations: KC KD KH\n1:\n2:\n3:\n4: KS QS JS TS 9S 8S 7S 6S 5S 4S\n5:\n6:\n7:"
)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return (main(arguments), *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "words", [("how-they-run", "1"), ("How They Run", "#1"), ("how", "they", "run", "001"), ("HOW_THEY_RUN", " 1 ")]
)
def test_deal_takes_names_as_people_type_them(run, words):
    assert run("deal", *words) == (0, DEAL, "")


def test_every_kind_of_source_gives_the_same_position(run, tmp_path):
    move = suitruns.legal_moves(suitruns.parse_position(DEAL))[0]
    expected = (0, suitruns.format_position(suitruns.play(suitruns.parse_position(DEAL), move)), "")
    (tmp_path / "my deal 2").write_bytes(DEAL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert expected[1] != DEAL
    assert run("replay", "how-they-run", "1", "--moves", move) == expected
    assert run("replay", "--moves", move, "how-they-run 1") == expected
    assert run("replay", "my deal 2", "--moves", move) == expected
    assert run("replay", "-", "--moves", move, stdin=DEAL.replace("S", "♠").encode()) == expected


def test_solve_prints_a_line_that_wins(run):
    status, text, _ = run("solve", "spider-1", "1", "--seconds", "60")
    verdict, _, moves = text.partition("\n")
    assert status == 0
    assert verdict.startswith(f"winnable in {len(moves.split())} moves")
    assert suitruns.is_won(suitruns.play(suitruns.deal("spider-1", 1), moves))


def test_solve_exits_with_0_when_undecided(run):
    status, text, _ = run("solve", "spider-4", "14934", "--seconds", "0.001", "--json")
    result = json.loads(text)
    assert status == 0
    assert list(result) == ["verdict", "moves", "seconds", "positions"]
    assert (result["verdict"], result["moves"]) == ("unknown", [])


def test_game_settles_which_game_a_text_is_of(run):
    wasp = suitruns.format_position(suitruns.deal("wasp", 1))
    cards = wasp.partition("\n")[2].encode()
    assert "the cards fit scorpion, wasp;" in run("replay", "-", "--moves", "", stdin=cards)[2]
    assert run("replay", "-", "--game", "wasp", "--moves", "", stdin=cards) == (0, wasp, "")
    assert run("replay", "ms1", "--game", "wasp", "--moves", "") == (0, wasp, "")
    assert run("replay", "wasp ms1", "--moves", "") == (0, wasp, "")


def test_advice_is_the_same_whether_or_not_the_text_gives_the_hidden_cards(run):
    start = suitruns.deal("spider-2", 1)
    seen = re.sub(r"stock:.*", "stock: 50", re.sub(r"<..>", "??", suitruns.format_position(start)))
    status, text, _ = run("advise", "spider-2", "1", "--json")
    advice = json.loads(text)
    assert (status, list(advice)) == (0, ["moves", "reason", "chance"])
    assert 0 < advice["chance"] < 1
    assert sum(suitruns.play(start, advice["moves"]).hidden) == sum(start.hidden) - 1
    assert run("advise", "-", "--json", stdin=seen.encode()) == (0, text, "")
    assert run("advise", "spider-2", "1")[1].startswith(f"{' '.join(advice['moves'])}: {advice['reason']}\n")


def test_grade_is_the_librarys(run):
    grade = suitruns.grade(suitruns.deal("wasp", 1))
    assert run("grade", "wasp", "1") == (0, f"{grade}\n", "")
    assert json.loads(run("grade", "wasp", "1", "--json")[1]) == {"grade": grade}
    with pytest.raises(suitruns.InputError, match="unseen"):
        suitruns.grade(suitruns.parse_position(LAST_ROW_UNSEEN.decode()))


def test_check_judges_a_stretch_without_the_unseen_cards(run):
    text = re.sub(r"<..>", "<??>", re.sub(r"stock:.*", "stock: 50", run("deal", "spider-2", "1")[1]))
    status, printed, _ = run("check", "-", "--moves", "d", "--json", stdin=text.encode())
    checked = suitruns.check(suitruns.deal("spider-2", 1), ["D"])
    fields = {"stop": True, "size": checked.size, "cost": checked.cost, "better": list(checked.better)}
    assert (status, json.loads(printed)) == (0, fields)
    assert run("check", "spider-2", "1", "--moves", "D")[1].endswith(f"better: {' '.join(checked.better)}\n")
    assert run("check", "spider-2", "1", "--moves", " ".join(checked.better)) == (0, "no mistake\n", "")


def test_review_finds_the_move_that_lost(run):
    status, text, _ = run("review", "-", "--moves", "2-1", "--json", stdin=TRAP.encode())
    review = json.loads(text)
    assert (status, review["last_winnable"], review["first_lost"], len(review["chances"])) == (0, 0, 1, 2)
    assert suitruns.is_won(suitruns.play(suitruns.parse_position(TRAP), review["line"]))
    assert [point["move"] for point in review["turning_points"]] == [1]
    words = run("review", "-", "--moves", "2-1", stdin=TRAP.encode())[1]
    assert "Move 1: a blunder." in words
    assert "Your line:   2-1\n" in words


def test_solve_samples_unseen_cards(run):
    status, text, _ = run("solve", "-", "--json", "--seconds", "600", stdin=LAST_ROW_UNSEEN)
    result = json.loads(text)
    assert (status, result["verdict"], result["moves"]) == (0, "unknown", [])
    assert result["samples"] == {"won": 100, "lost": 0, "undecided": 0}
    text = run("solve", "-", "--seconds", "600", stdin=LAST_ROW_UNSEEN)[1]
    assert "100 samples of the unseen cards: 100 won, 0 lost, 0 undecided" in text


@pytest.mark.skipif(os.name != "posix", reason="uses a POSIX shell")
@pytest.mark.parametrize(
    ("arguments", "errors"),
    [
        ("solve - <&-", "suitruns: standard input is closed\n"),
        ("deal wasp 1 >&-", "suitruns: standard output is closed\n"),
        ("deal wasp 1 1</dev/null", "suitruns: [Errno 9] Bad file descriptor\n"),
        ("deal wasp 0 2>&-", ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(arguments, errors):
    done = subprocess.run(
        f"'{sys.executable}' -m suitruns_tools {arguments}", shell=True, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (2, "", errors)


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("", b"", "required: COMMAND"),
        ("shuffle", b"", "invalid choice"),
        ("deal klondike 1", b"", 'unknown game "klondike"'),
        ("deal wasp 0", b"", "no game number 0"),
        ("deal wasp -3", b"", "not a game number"),
        ("deal wasp 2147483648", b"", "no game number 2147483648"),
        ("solve wasp", b"", "give a deal number too"),
        ("solve nowhere.txt", b"", "nowhere.txt: No such file"),
        ("solve wasp 1 --seconds nan", b"", "--seconds takes"),
        ("solve wasp 1 --seconds 0", b"", "--seconds takes"),
        ("solve -", b"", "no line names the game"),
        ("solve -", DEAL.encode("utf-16"), "not UTF-8"),
        ("solve -", b"#" * 70_000, "over 64 KiB"),
        ("solve -", DEAL.replace("QS", "9H").encode(), "9H appears 2 times"),
        ("replay how-they-run 1 --moves D", b"", "move 1 (D) is illegal"),
        ("replay - --moves D", LAST_ROW_UNSEEN, "unseen cards (??) cannot be played"),
        ("review - --moves D", LAST_ROW_UNSEEN, "unseen cards (??) cannot be played"),
        ("check wasp 1 --moves 1-2", b"", "move 1 (1-2) is illegal"),
        ("review wasp 1 --moves 1-2", b"", "move 1 (1-2) is illegal"),
        ("solve wasp 1 --game scorpion", b"", "give only one"),
        ("solve - --game klondike", DEAL.encode(), 'unknown game "klondike"'),
        ("deal spider 1", b"", "may be any of spider-1, spider-2, spider-4"),
        ("deal wasp 52841379461250937718", b"", "20-digit numbers"),
        ("replay wasp 1 --moves 3to7", b"", "not a move"),
        ("survey wasp 9-1", b"", "runs backwards"),
        ("survey wasp 1-", b"", "not a range"),
        ("survey wasp 1-2 --jobs 0", b"", "--jobs takes"),
        ("serve --port 70000", b"", "--port takes"),
        ("build site --issues-url javascript:alert(1)", b"", "http or https"),
        ("build site --site-url example.com", b"", "--site-url must be an http or https"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, stdin, cause):
    status, text, errors = run(*arguments.split(), stdin=stdin)
    assert (status, text, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_a_port_in_use_is_named(run):
    with SiteServer({}, 0) as other:
        port = other.server_port
        assert run("serve", "--port", str(port)) == (
            2,
            "",
            f"suitruns: port {port} is in use; choose another with --port\n",
        )


def test_a_missing_node_is_named(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, errors = run("build", "site")
    assert (status, errors.count("\n")) == (2, 1)
    assert "install Node.js 20" in errors
    assert not (tmp_path / "site").exists()
