"""Watching a line of play: starting one, stepping through it, and taking over."""

from .._engine.errors import InputError
from .._engine.position import Line
from .._engine.rules import is_won
from .._language import _, phrase
from .._play.allowance import Job
from .._play.history import History
from .._play.links import parse_fragment
from .._play.origin import Origin
from . import assistance, moving, opening, transitions
from .handlers import on
from .modes.own_game import OwnGame
from .modes.watching import SPEEDS, FriendsReplay, Solution, Watching
from .open_game import OpenGame
from .protocol import intents
from .protocol.base import Intent
from .session import Session


def watch(session: Session, mode: Watching) -> None:
    transitions.enter(session, mode)
    session.outbox.events.append({"kind": "focus", "control": None})
    session.say(_("Left and right step through the moves, Space plays and pauses, and Escape closes them."))


def give_away(session: Session, mode: Watching) -> None:
    """Watch a line that shows how the deal is won."""
    _check_unlocked(session, mode.origin)
    assistance.solution_shown(session, mode.origin)
    watch(session, mode)
    transitions.save(session, mode.own_game)


def _check_unlocked(session: Session, origin: Origin) -> None:
    if assistance.solution_is_locked(session, origin):
        raise InputError(phrase("a daily's solution is shown only after you have finished or ended it"))


@on(OwnGame, intents.WatchSolution)
def watch_solution(session: Session, mode: OwnGame, intent: intents.WatchSolution) -> None:
    game, own = mode.game, mode.attempt.history
    played = () if intent.from_start else own.played

    def job() -> Job[None]:
        verdict, line = yield from game.coaching.solution(own.positions()[: len(played) + 1], opening.PROOF_SECONDS)
        if line:
            give_away(session, Solution(mode, game, History(own.start, played + line, at=len(played)), playing=True))
        elif verdict == "lost":
            session.notify(_("There is no solution from there."))
        else:
            session.notify(_("No solution was found."))

    _check_unlocked(session, mode.attempt.origin)
    transitions.wait_for_deal(session, _("Working out the solution…"), job())


@on(OwnGame, intents.WatchReplay)
def watch_replay(session: Session, mode: OwnGame, _intent: intents.WatchReplay) -> None:
    if challenge := parse_fragment(mode.attempt.facts.challenge).challenge:
        history = History(mode.attempt.history.start, challenge.moves, at=0)
        give_away(session, FriendsReplay(mode, mode.game, history, playing=bool(history.moves)))


def go_to(session: Session, mode: Watching, index: int, *, keep_playing: bool = False) -> None:
    history, was_at = mode.history, mode.history.at
    history.go_to(index)
    mode.playing = keep_playing and history.upcoming is not None
    if history.at == was_at + 1:
        moving.report_move(session, history)
    if not keep_playing:
        session.say(mode.timeline()["label"])


@on(Watching, intents.Seek)
def seek(session: Session, mode: Watching, intent: intents.Seek) -> None:
    go_to(session, mode, intent.index)


@on(Watching, intents.Step)
def step(session: Session, mode: Watching, intent: intents.Step) -> None:
    go_to(session, mode, mode.history.at + intent.by)


@on(Watching, intents.Undo)
def step_back(session: Session, mode: Watching, _intent: intents.Undo) -> None:
    go_to(session, mode, mode.history.at - 1)


@on(Watching, intents.Redo)
def step_forward(session: Session, mode: Watching, _intent: intents.Redo) -> None:
    go_to(session, mode, mode.history.at + 1)


@on(Watching, intents.Advance)
def advance(session: Session, mode: Watching, _intent: intents.Advance) -> None:
    if mode.playing:
        go_to(session, mode, mode.history.at + 1, keep_playing=True)


def play_or_pause(_session: Session, mode: Watching, _intent: Intent) -> None:
    if mode.history.upcoming is None:
        mode.history.go_to(0)
    mode.playing = not mode.playing and mode.history.upcoming is not None


on(Watching, intents.Pause)(play_or_pause)
on(Watching, intents.Press)(play_or_pause)


@on(Watching, intents.ChangeSpeed)
def change_speed(_session: Session, mode: Watching, _intent: intents.ChangeSpeed) -> None:
    mode.speed = SPEEDS[(SPEEDS.index(mode.speed) + 1) % len(SPEEDS)]


@on(Watching, intents.Cancel)
def stop_watching(session: Session, mode: Watching, _intent: intents.Cancel) -> None:
    transitions.enter(session, mode.underneath)
    session.say(_("Back to your game."))


@on(Watching, intents.TakeOver)
def take_over(session: Session, mode: Watching, _intent: intents.TakeOver) -> None:
    if is_won(mode.history.position):
        session.refuse(_("Step back first: nothing is left to play here"))
    else:
        play_on_from(session, mode.game, mode.history.played)


def play_on_from(session: Session, shown: OpenGame, moves: Line) -> None:
    """Hand the player a position of a deal, in the unfinished game of that deal if it has one."""
    game = _unfinished_game_of(session, shown) or transitions.next_attempt(session, shown)
    game.attempt.resume()
    assistance.helped(game)
    game.attempt.go_along(moves, session.now.today)
    transitions.put_on_table(session, game)
    session.say(_("Your move."))


def _unfinished_game_of(session: Session, shown: OpenGame) -> OpenGame | None:
    """A game that is only stored is taken over only if it is assisted already, as an earlier retry is."""
    if not shown.attempt.facts.finished:
        return shown
    origin, own = shown.attempt.origin, session.mode.own_game
    uid = next((saved.uid for saved in session.archive.unfinished() if saved.origin == origin and saved.assisted), None)
    if uid is None:
        return None
    return own if own and own.attempt.uid == uid else transitions.load(session, uid)
