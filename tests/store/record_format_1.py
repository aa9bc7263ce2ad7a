"""Makes tests/data/saves-v1-session.json by playing with the last release that wrote format 1.

Run this file with PYTHONPATH set to `py` and the root of a checkout of commit 5a9abc9, and send its output there.
"""

import json
from datetime import date

from suitruns._play import statistics
from tests.harness.player import Player

SCRIPT = [
    ("changes a setting", lambda player: player.send("setting", name="theme", value="dark")),
    ("begins the daily", lambda player: player.play("D").wait(20).send("undo")),
    ("wins the daily", lambda player: player.win()),
    ("begins a game", lambda player: player.send("link", fragment="#game=spider-1&deal=1").play("6-1")),
    ("plays on", lambda player: player.wait(5).play("D").wait(5).play("D").wait(2).send("undo")),
    ("leaves it", lambda player: player.wait(3).send("new")),
    ("takes it up again", lambda player: player.click("Back to your last game").wait(4).play("D")),
    ("ends it", lambda player: player.wait(1).end()),
    ("wins another", lambda player: player.send("link", fragment="#game=wasp&deal=1").win()),
    ("leaves a third", lambda player: player.send("link", fragment="#game=spider-1&deal=2").play("D").send("new")),
    ("begins a fourth", lambda player: player.play("D").wait(9).play("D")),
]


class Recorded(dict):
    def __init__(self):
        self.writes = []

    def pop(self, key, default):
        self.writes.append([key, None])
        return super().pop(key, default)

    def update(self, texts):
        # Of a run of saves of one game, the last is enough.
        if self.writes and self.writes[-1][0] in texts:
            self.writes.pop()
        self.writes += map(list, texts.items())
        super().update(texts)


def session():
    storage = Recorded()
    player, steps = Player(storage=storage), []
    for name, step in SCRIPT:
        step(player.wait(1))
        results, today = player.app.session.results, date.fromisoformat(player.today)
        figures = {mode: statistics.statistics(results, mode, today) for mode in ("daily", "spider-1", "wasp")}
        steps.append({"step": name, "writes": storage.writes, "statistics": figures})
        if name in ("plays on", "begins a fourth"):
            steps[-1]["backup"] = player.send("export").reply["download"]["text"]
        storage.writes = []
    return steps


print(json.dumps(session(), indent=1))
