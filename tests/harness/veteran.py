"""The storage of somebody who has played ten games a day for years: three dailies and seven others."""

import json
from datetime import timedelta
from random import Random

from suitruns._engine.games import GAMES
from suitruns._play.origin import Daily, Numbered
from suitruns._store import KEPT_FINISHED, Result
from suitruns._store.entry import TAG_BITS, Entry, Lineage, Sitting
from suitruns._store.rows import format_row

from .tabs import DAY, NOON, TODAY, Tab


def results(days, random, last_day=TODAY):
    for back in range(days - 1, -1, -1):
        day = last_day - timedelta(back)
        origins = [Daily.of(day, suits) for suits in (1, 2, 4)]
        origins += [Numbered(random.choice(list(GAMES.values())), random.randrange(1, 2**31)) for _ in range(7)]
        times = sorted(random.sample(range(DAY // 2), len(origins)))
        for origin, time in zip(origins, times, strict=True):
            outcome = random.choices(
                ["won", "ended", "left"], [8, 1, 0 if isinstance(origin, Daily) or back < 30 else 1]
            )[0]
            par = random.randint(70, 160)
            score = random.randint(1300, 2900) if outcome == "won" else 100 * random.randrange(6)
            figures = (score, random.randint(par, 2 * par), random.randint(120, 1500), random.choice([0, 0, 0, 1, 4]))
            assisted, late = random.random() < 0.1, isinstance(origin, Daily) and random.random() < 0.02
            when = NOON + (day - TODAY).days * DAY - DAY // 2 + time
            yield Result(origin, outcome, *figures, assisted, late, when, par, random.choice(["easy", "hard"]))


def line(length, random):
    sizes = random.choices(["", "x2", "x5"], k=length)
    return " ".join(f"{random.randint(1, 10)}-{random.randint(1, 10)}{size}" for size in sizes)


def veteran(days, last_day=TODAY):
    """A tab, and every result in it. Half the games took a second sitting, and a solution was watched every week."""
    random = Random(days)
    played, rows = list(results(days, random, last_day)), []
    for result in played[:-KEPT_FINISHED]:
        sittings = (Sitting(random.randrange(result.moves), random.getrandbits(TAG_BITS)),) * random.randrange(2)
        rows.append(format_row(Entry(f"{random.getrandbits(48):012x}", Lineage(result.moves, sittings), result)))
    tab = Tab(seed=days)
    tab.take(json.dumps({"format": "suitruns-backup", "v": 2, "texts": {}, "results": rows}))
    for result in played[::70]:
        tab.archive.mark_solution_seen(result.origin)
    for result in played[-KEPT_FINISHED:]:
        tab.epoch = result.when - 1000
        marks = {name: getattr(result, name) for name in ("score", "assisted", "late", "par", "grade")}
        moves = {"moves": line(result.moves, random), "at": result.moves, "effort": result.moves}
        hinted = frozenset(random.sample(range(2**31), result.hints))
        tab.deal(result.origin, state=result.outcome, ms=1000 * result.seconds, hinted=hinted, **moves, **marks)
    return tab, played
