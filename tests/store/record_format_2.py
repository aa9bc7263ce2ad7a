"""Makes tests/data/saves-v2-session.json by playing with the last release that wrote format 2.

Run this file with PYTHONPATH set to `py` and the root of a checkout of commit 2431242, and send its output there.
"""

import json
from datetime import date

from suitruns._store.limits import LIMITS

from suitruns._engine.position_text import format_position
from suitruns._play.attempt import Attempt
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT

# So that a few games are enough to fill a page.
LIMITS.update(finished=3, left=1)
player = Player(today="2027-01-19").setting(theme="dark")
player.wait(5).play("D").wait(30).send("undo").win().idle()
player.wait(60).send("restart").play("D").end()
player.send("open-daily", suits=4).play("D").wait(9).end()
for number in (1, 2):
    player.wait(60).link(f"#game=spider-1&deal={number}").play("D D").send("new-game")
player.wait(86_400).today = "2027-01-20"
player.send("open-daily").play("D").end()
player.wait(60).send("restart").win().idle()
player.link("#game=wasp&deal=1").send("hint").win().idle()
player.send("watch-solution", from_start=True).send("cancel")
player.wait(60).link("#game=wasp&deal=2").win()
player.send("play-position", text=ONE_MOVE_LEFT).send("hint")
friend = Player("#daily=2027-01-21&suits=2", today="2027-01-21").play("D").end()
player.link(friend.control("Challenge a friend")["share"]["fragment"]).send("dismiss").play("D")
player.send("open-daily", suits=4).play("D D").wait(65).send("undo")

archive, today = player.session.archive, date.fromisoformat(player.today)
session = {
    "statistics": {mode: archive.statistics(mode, today)._asdict() for mode in sorted(archive.modes_played())},
    "finished": [
        [result.origin.full_name, result.outcome, result.score, result.replay] for result in archive.finished()
    ],
    "unfinished": [[game.origin.full_name, format_position(Attempt(game).position)] for game in archive.unfinished()],
    "backup": player.send("export").events[0]["text"],
    "storage": player.storage,
}
print(json.dumps(session, indent=1))
