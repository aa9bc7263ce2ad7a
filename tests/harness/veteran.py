"""The storage of somebody who has played ten games a day for years: three dailies and seven others."""

import json
from dataclasses import replace
from datetime import timedelta
from random import Random

from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._play.findings import Findings, Gain, Mistake, Proof
from suitruns._play.origin import Daily, Numbered
from suitruns._play.saved_game import SavedGame
from suitruns._store import Result
from suitruns._store.entry import TAG_BITS, GameEntry, Lineage, Sitting
from suitruns._store.formats.rows import format_row
from suitruns._store.games import named_text
from suitruns._store.old_age import LIMITS

from .tabs import DAY, NOON, TODAY, Tab

KEPT_FINISHED = LIMITS["finished"]


def results(days, random, last_day=TODAY):
    for back in range(days - 1, -1, -1):
        day = last_day - timedelta(back)
        origins = [Daily.of(day, suits) for suits in (1, 2, 4)] + [practice(random) for _ in range(7)]
        times = sorted(random.sample(range(DAY // 2), len(origins)))
        for origin, time in zip(origins, times, strict=True):
            outcome, par = random.choices(["won", "ended"], [4, 1])[0], random.randint(70, 160)
            score = random.randint(1300, 2900) if outcome == "won" else 100 * random.randrange(6)
            figures = (score, random.randint(par, 2 * par), random.randint(120, 1500), random.choice([0, 0, 0, 1, 4]))
            assisted, late = random.random() < 0.1, isinstance(origin, Daily) and random.random() < 0.02
            when = NOON + (day - TODAY).days * DAY - DAY // 2 + time
            judged = (random.choice(["easy", "hard"]), not assisted and random.random() < 0.5, random.randint(50, 100))
            yield Result(origin, outcome, *figures, assisted, late, when, par, *judged)


def practice(random):
    return Numbered(random.choice(list(GAMES.values())), random.randrange(1, 2**31))


def line(length, random):
    sizes = random.choices(["", "x2", "x5"], k=length)
    return " ".join(f"{random.randint(1, 10)}-{random.randint(1, 10)}{size}" for size in sizes)


def findings(accuracy, random):
    def moves(length):
        return parse_moves(line(length, random))

    mistakes = [
        Mistake(at, "mistake", "keep-to-suit", 880, 120, moves(4), moves(7), Gain("turns", 1, 2)) for at in range(5)
    ]
    return Findings(tuple(mistakes), accuracy, Proof(40, moves(120), 46, 1))


def _played(origin, length, random):
    """The fields of a game of that many moves."""
    moves = {"moves": line(length, random), "at": length, "effort": length}
    return {"origin": origin, **moves, "clean": False, "clean_until": length // 2}


def _unfinished(when, random):
    """One of 20 to 180 moves, as it is stored once it is old. Four in five were left for a new one."""
    played = _played(practice(random), random.randint(20, 180), random)
    game = SavedGame(f"{random.getrandbits(48):012x}", **played, ms=400_000, score=200, grade="hard", par=120)
    entry = GameEntry(game.uid, Lineage(game.effort), None, begun=when - game.ms, touched=when)
    return entry.holding(replace(game, accuracy=80), when if random.random() < 0.8 else None)


def veteran(days, last_day=TODAY, unfinished=0):
    """A tab, and every result in it. Half the games took a second sitting, and a solution was watched every week."""
    random = Random(days)
    played, rows = list(results(days, random, last_day)), []
    for result in played[:-KEPT_FINISHED]:
        sittings = (Sitting(random.randrange(result.moves), random.getrandbits(TAG_BITS)),) * random.randrange(2)
        rows.append(format_row(GameEntry(f"{random.getrandbits(48):012x}", Lineage(result.moves, sittings), result)))
    games = [_unfinished(result.when + 1, random) for result in random.sample(played[:-KEPT_FINISHED], unfinished)]
    tab = Tab(seed=days)
    tab.take(json.dumps({"format": "suitruns-backup", "v": 3, "texts": dict(map(named_text, games)), "results": rows}))
    for result in played[::70]:
        tab.archive.mark_solution_seen(result.origin)
    for result in played[-KEPT_FINISHED:]:
        tab.epoch = result.when - 1000
        marks = {name: getattr(result, name) for name in ("score", "assisted", "late", "par", "grade", "clean")}
        hinted = frozenset(random.sample(range(2**31), result.hints))
        tab.deal(
            **_played(result.origin, result.moves, random) | marks,
            state=result.outcome,
            ms=1000 * result.seconds,
            hinted=hinted,
            shown=hinted,
            findings=findings(result.accuracy, random),
            accuracy=result.accuracy,
        )
    return tab, sorted(played + [entry.result for entry in games if entry.result], key=lambda result: result.stamp)
