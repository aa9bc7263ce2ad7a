"""Hints, the way out, and finishing a game whose end is plain."""

from .._engine.rules import is_short_of_cards
from .._play import speech
from .._play.allowance import Job
from .._play.dealer import POLISH_SECONDS
from .._play.endgame import is_stuck, plain_finish
from .._solver.outcome import Verdict
from . import moving
from .session import Session, Table
from .widgets import Json, button, primary

HINT_SECONDS = 10
LIGHT_SECONDS = 5
WAY_OUT_SECONDS = 2.2


def _way_on(table: Table) -> Json:
    """The way out; or a new game, where there is no move to go back on."""
    if table.match.trail.at:
        return primary(button("Back to where you could still win", "way-out"))
    return button("New game", "new")


def offer_way_out(session: Session, table: Table, verdict: Verdict) -> None:
    trail = table.match.trail
    if is_short_of_cards(trail.position):
        message = "This game is lost: too few cards are left to fill every column, so the stock cannot be dealt."
    elif verdict == "lost":
        message = "This position is lost: no line of play wins from here."
    else:
        message = "Undecided: the solver found no win from here, and could not rule one out."
    session.offer(message, _way_on(table))


def judge(session: Session, table: Table, seconds: float) -> Job[Verdict]:
    """Decide the position on the table. A line that has just been found earns time to be shortened."""
    history = table.match.trail.history()
    is_new = table.knowledge.line(history[-1]) is None
    verdict = yield from table.knowledge.judge(history, session.allow(seconds))
    if is_new:
        table.polish.left = POLISH_SECONDS[table.match.origin.game.moves]
    return verdict


def hint(session: Session) -> None:
    def job(table: Table) -> Job[None]:
        verdict = yield from judge(session, table, HINT_SECONDS)
        position = table.match.trail.position
        line = table.knowledge.line(position)
        if not line:
            offer_way_out(session, table, verdict)
            return
        session.spot.hint = line[0]
        session.reply.sound = "hint"
        session.say(f"Hint: {speech.move_name(position, line[0])}.")
        table.hint_path.add(position)
        table.match.pay_for_hint()
        session.save()

    if (table := session.in_play) and not session.asked:
        session.wait_for("Looking for a move that wins…", job(table))


def way_out(session: Session) -> None:
    def job(table: Table) -> Job[None]:
        history = table.match.trail.history()
        yield from table.knowledge.bisect(history, WAY_OUT_SECONDS)
        won, lost = table.knowledge.bounds(history)
        was_at = len(history) - 1
        table.match.assisted = True
        moving.rewind(session, table, max(won, 0))
        back = f"{speech.counted(was_at - won, 'move')} back"
        if won < 0:
            message = "Back at the start. No position in this game has been proved winnable."
        elif won == was_at:
            message = "You can still win from here."
        elif won + 1 == lost:
            losing = speech.move_name(history[won], table.match.trail.moves[won])
            message = f"{back}: you can win from here. The move that lost was {losing}."
        else:
            message = f"{back}: the latest position proved winnable."
        session.offer(message, *[button("Redo it all", "redo-to", index=was_at)] * (was_at > max(won, 0)))

    if table := session.in_play:
        session.wait_for("Looking for the way back…", job(table))


def inspect(session: Session, table: Table) -> Job[None]:
    """Notice, with no solver, a game that is as good as won or has come to a stop."""
    position = table.match.trail.position
    if is_short_of_cards(position):
        offer_way_out(session, table, "lost")
    elif finish := (yield from plain_finish(position)):
        session.spot.plain_finish = finish
        if not table.finish_announced:
            session.say("The rest is plain. Below the columns: Finish for me.")
    elif (yield from is_stuck(position)):
        table.knowledge.learn_lost(position)
        session.offer("No useful move is left.", _way_on(table))
    table.finish_announced = bool(session.spot.plain_finish)
    session.spot.inspected = True


def light(table: Table) -> str:
    """The light's word: winnable, lost, thinking or undecided."""
    history = table.match.trail.history()
    won, lost = table.knowledge.bounds(history)
    if won == len(history) - 1:
        return "winnable"
    if lost < len(history):
        return "lost"
    return "undecided" if table.knowledge.tried(history[-1]) >= LIGHT_SECONDS else "thinking"


def announce_light(session: Session) -> None:
    table = session.in_play
    if table and session.settings.light and (word := light(table)) not in ("thinking", table.light_announced):
        table.light_announced = word
        session.say(f"The light says {word}.")


def finish(session: Session) -> None:
    if session.in_play and session.spot.plain_finish:
        session.spot.finishing = True
        session.spot.held = None


def finish_step(session: Session) -> None:
    line = session.spot.plain_finish
    if (table := session.in_play) and session.spot.finishing:
        moving.make_move(session, table, line[0])
        session.spot.plain_finish, session.spot.finishing, session.spot.inspected = line[1:], len(line) > 1, True
