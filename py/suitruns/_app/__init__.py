"""The page's one door: a request as JSON in, a reply as JSON out. `protocol/` has the types of both."""

import gc
import json
from datetime import date
from random import Random
from time import perf_counter
from traceback import format_exc

from suitruns._language import _, speak
from suitruns._play.allowance import Timer

from .actions import transitions
from .actions.days import replace_untouched_daily
from .actions.dispatch import dispatch
from .features import arrival, coach, menus, own_position, picker, play, records, replays, review, today, training
from .protocol.base import Intent, read_intent, write_intent
from .protocol.records import Stored, Sync
from .protocol.views import Reply
from .screen.view import view
from .state.jobs import Task
from .state.modes.base import Now
from .state.open_game import OpenGame
from .state.session import Outbox, Session

# Among equals, the wishes and the menu's rows come in this order.
FEATURES = [
    arrival.FEATURE,
    play.FEATURE,
    picker.FEATURE,
    today.FEATURE,
    records.FEATURE,
    # Its judging is brief, and would never get a turn behind the search for proofs.
    review.FEATURE,
    coach.FEATURE,
    training.FEATURE,
    replays.FEATURE,
    own_position.FEATURE,
    menus.FEATURE,
]
SLICE_SECONDS = 0.005
# How often a job that shows its progress is drawn.
_PROGRESS_SECONDS = 0.2


class App:
    def __init__(self, timer: Timer, random: Random) -> None:
        self.session = Session(timer, random, FEATURES)
        self._timer = timer
        # When, by the timer, `session.now` was last right, and when the last reply went out.
        self._synchronised_at = self._drawn_at = 0.0
        self._last_game: OpenGame | None = None

    @property
    def busy(self) -> bool:
        """Whether a `work` request would find anything to do."""
        return self.session.jobs.running is not None

    @property
    def lull_ms(self) -> int:
        """How long after the player's last input that work may start."""
        task = self.session.jobs.running
        return task.lull_ms if task else 0

    def handle(self, text: str) -> str:
        """The reply; empty after a slice of work that changed nothing."""
        session, request = self.session, json.loads(text)
        speak(session.browser.catalogue, session.browser.number_marks)
        if request["type"] == "work":
            self._free_the_last_game()
            return self._reply(None) if self._work() else ""
        serial = request.pop("serial")
        today = date.fromisoformat(request.pop("today"))
        session.now = Now(request.pop("tick"), request.pop("epoch"), today, request.pop("until_midnight"))
        self._synchronised_at = self._timer()
        self._answer(read_intent(request))
        # What the player asked for is often known already, and then needs no second reply.
        if session.jobs.awaited:
            self._work()
        return self._reply(serial)

    def _answer(self, intent: Intent) -> None:
        if not isinstance(intent, Stored | Sync):
            self.session.jobs.note_input()
        # Input that was meant for yesterday's cards must not land on today's.
        if not (replace_untouched_daily(self.session) and intent.role == "input"):
            dispatch(self.session, intent)
        self._settle()

    def _work(self) -> bool:
        """Run a slice of the present task, and say whether there is anything new to draw."""
        task = self.session.jobs.running
        if task is None:
            return False
        started = self._timer()
        self._let_time_pass(started)
        try:
            for _pause in task.job:
                if self._timer() >= started + SLICE_SECONDS:
                    return task.shows_progress and started - self._drawn_at > _PROGRESS_SECONDS
        except Exception:
            self._report_failure(task)
        self.session.jobs.drop(task)
        self._settle()
        return True

    def _free_the_last_game(self) -> None:
        """With the collector off, cycles among its modes would keep all that the coach knew of it for ever."""
        game = self.session.mode.own_game
        if game and game is not self._last_game and not gc.isenabled():
            is_first, self._last_game = self._last_game is None, game
            if not is_first:
                gc.collect()

    def _let_time_pass(self, reading: float) -> None:
        """A `work` request brings no time with it, yet what it finds may start a clock."""
        now, ms = self.session.now, (reading - self._synchronised_at) * 1000
        self.session.now, self._synchronised_at = now._replace(tick=now.tick + ms), reading

    def _report_failure(self, task: Task) -> None:
        session = self.session
        session.jobs.failed.add(task.key)
        session.browser.about["error"] = format_exc()
        session.notify(_("Something went wrong while the game was thinking. Your game is safe, and you can play on."))

    def _settle(self) -> None:
        session = self.session
        for feature in session.features:
            feature.settle(session)
        transitions.keep_time(session)
        wishes = (wish for feature in session.features for wish in feature.wishes(session))
        session.jobs.grant(() if session.browser.hidden else wishes)
        if not self.busy:
            gc.collect(0)

    def _reply(self, serial: int | None) -> str:
        session = self.session
        drawn = view(session)
        _report_storage(session)
        outbox, session.outbox = session.outbox, Outbox()
        self._drawn_at = self._timer()
        reply: Reply = {
            "serial": serial,
            "view": drawn,
            "events": outbox.events,
            "say": outbox.say,
            "toast": outbox.toast,
            "writes": session.archive.take_writes(),
        }
        return json.dumps(reply, separators=(",", ":"), default=write_intent)


def _report_storage(session: Session) -> None:
    reports = session.archive.take_reports()
    if "damage" in reports:
        session.notify(_("A damaged save was set aside. Everything else has been loaded."))
    elif "newer" in reports:
        session.notify(_("Some saves are from a newer version, and have been left as they are."))


def create() -> App:
    """The app as the page runs it. Collections would stall input, so they happen only at rest and between games."""
    gc.freeze()
    gc.disable()
    return App(perf_counter, Random())
