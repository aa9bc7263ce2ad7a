"""Whole games in other languages, through the door."""

import re
from base64 import b64encode

import pytest

import suitruns
from suitruns._language import ENGLISH, listed, speak, translated
from suitruns_tools._builder.languages import languages
from suitruns_tools._builder.sources import LOCALE, marked_sources
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP, WITH_FOUNDATIONS
from tests.harness.pseudo import write_pseudo_catalogue

# The fields of a reply that a player reads or hears.
WORDED = {"say", "toast", "title", "subtitle", "label", "text", "message", "detail", "error", "progress", "record"}
WORDED |= {"lines", "items", "rows", "cheer", "gist", "caption", "labels"}


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak(ENGLISH)


def spoken(folder):
    choices = [["en", "English"]]
    return {
        language.code: {"code": language.code, "catalogue": b64encode(language.compiled).decode(), "choices": choices}
        for language in languages(folder, marked_sources())
    }


@pytest.fixture(scope="module")
def shipped():
    return spoken(LOCALE)


def words_in(part, worded=False):
    if isinstance(part, dict):
        for name, child in part.items():
            if name != "intent":
                yield from words_in(child, name in WORDED or (worded and name not in ("id", "kind", "badge")))
    elif isinstance(part, list):
        for child in part:
            yield from words_in(child, worded)
    elif worded and isinstance(part, str):
        yield part


def test_no_english_is_left_in_a_game_that_goes_every_way(tmp_path, monkeypatch):
    write_pseudo_catalogue(tmp_path)
    [pseudo] = spoken(tmp_path).values()
    heard, exchange = set(), Player._exchange

    def listen(player, request):
        exchange(player, request)
        heard.update(words_in({name: part for name, part in player.reply.items() if name != "writes"}))

    monkeypatch.setattr(Player, "_exchange", listen)
    player = Player(language=pseudo, touch=True).setting(lamp=True).send("hint").play("D D").tap("1", 7).send("read")
    player.send("end").send("end", confirmed=True).show("result", unfolded=True)
    challenge = player._find(player.dialog, "id", "challenge")["share"]["fragment"]
    player.link(challenge).send("watch-replay").send("step", by=1).send("take-over").link("#game=scorpion&deal=1")
    player.link("#daily=0").send("play-position", text=WITH_FOUNDATIONS).keys("up left").drag("f1", "5")
    player.send("play-position", text=TRAP).play("3-4 2-1").look().send("hint").send("way-out").send(
        "way-out", confirmed=True
    ).send("redo")
    player.send("end", confirmed=True).send("review").look().send("step", by=1).send("show-better")
    player.send("play-position", text=PLAIN_ENDING).send("nudge").look().win().idle().send("review").look()
    player.send("cancel")
    for panel in (
        "menu",
        "this-game",
        "games",
        "unfinished",
        "solution",
        "settings",
        "statistics",
        "history",
        "today",
        "calendar",
        "about",
    ):
        player.show(panel)
    for page in ("rules", "tips", "points"):
        player.show("help", page=page)
    assert len(heard) > 300
    assert {word for text in heard for word in re.findall(r"[A-Za-z]{2,}", text)} == {"Suit", "Runs", "English"}


@pytest.mark.parametrize(
    ("code", "day", "points"),
    [
        ("es", "14 de marzo de 2026", "Ganada con 2.794 puntos."),
        ("fr", "14 mars 2026", "Gagnée avec 2\u00a0794 points."),
        ("de", "14. März 2026", "Gewonnen mit 2.794 Punkten."),
        ("zh-Hans", "2026年3月14日", "以 2,794 分获胜。"),
    ],
)
def test_dates_and_numbers_follow_the_language_and_links_and_saves_do_not(shipped, code, day, points):
    player = Player(language=shipped[code])
    assert player.marks == [day]
    assert player._find(player.show("this-game").dialog, "id", "share")["share"]["fragment"] == "#daily=2026-03-14"
    assert player.send("play-position", text=PLAIN_ENDING).play("4-3x2 3-2x5 2-1x9").tray["message"] == points
    assert player.reload().tray["message"] == "Won with 2,794 points."


def test_a_list_has_the_commas_of_its_language(shipped):
    assert [listed("ABC"[:count]) for count in range(4)] == ["", "A", "A, B", "A, B, C"]
    Player(language=shipped["ja"])
    assert translated(listed("ABC")) == "A、B、C"


def test_a_regions_number_marks_come_before_its_languages():
    player = Player(language={"code": "en", "catalogue": "", "choices": [], "number_marks": ".,"})
    assert player.send("play-position", text=PLAIN_ENDING).play("4-3x2 3-2x5 2-1x9").figures()["Score"] == "2.794"


def test_a_hint_keeps_its_reason_through_a_change_of_language(tmp_path):
    write_pseudo_catalogue(tmp_path)
    [pseudo] = spoken(tmp_path).values()
    player = Player("#game=spider-1&deal=1", language=pseudo).send("hint")
    hinted = player.tray["message"], player.table["marks"]
    player.send("language", language={"code": "en", "catalogue": "", "choices": []})
    assert (player.tray["hint"], bool(re.search("[a-z]{3}", player.tray["message"]))) == ("proved", True)
    assert (player.send("language", language=pseudo).tray["message"], player.table["marks"]) == hinted


def test_the_python_api_stays_in_english(shipped):
    Player(language=shipped["de"])
    with pytest.raises(suitruns.InputError, match=r"^move 1 \(1-2\) is illegal: A card goes on one a rank higher$"):
        suitruns.play(suitruns.deal("spider-4", 1), "1-2")
