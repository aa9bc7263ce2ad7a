"""How a game turned out: a celebration for a win, and for a loss the way to its lesson."""

from suitruns._coach.review_words import lesson
from suitruns._language import _, ngettext, number
from suitruns._play.medals import move_limits
from suitruns._play.origin import Daily, OwnPosition
from suitruns._play.score import Part
from suitruns._play.speech import clock_text
from suitruns._store import Result, Statistics

from ...actions.dispatching import dispatch
from ...parts.sharing import challenge_button, medal_of, share_button, standing, streak_of
from ...parts.widgets import button, buttons, dialog, figures, note, primary, terms, text
from ...protocol.base import Control
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import NewGame, Restart, ShowResult
from ...screen.controls import replay_button
from ...state.feature import on
from ...state.modes.own_game import Finished
from ...state.open_game import OpenGame
from ...state.session import Session
from .backups import backup_suggestion, choose_when_to_suggest_backup


def celebrate(session: Session, game: OpenGame) -> None:
    if game is session.mode.own_game and game.attempt.state == "won":
        session.happened("won")
        session.say(_("You won!"))
        dispatch(session, ShowResult())


@on(Finished, ShowResult)
def show_result(session: Session, mode: Finished, _intent: ShowResult) -> None:
    choose_when_to_suggest_backup(session, mode.game)
    session.show(lambda: _result(session, mode))


def _result(session: Session, mode: Finished) -> DialogView:
    game, attempt, tick = mode.game, mode.attempt, session.now.tick
    facts, won = attempt.facts, attempt.state == "won"
    counts = [
        (_("Score"), number(attempt.score(tick))),
        (_("Moves"), number(facts.move_count)),
        (_("Time"), clock_text(attempt.seconds(tick))),
    ]
    if facts.accuracy is not None:
        counts.append((_("Accuracy"), number(facts.accuracy)))
    points = [(_part_name(part), f"{value:+}") for part, value in attempt.score_parts(tick).items() if value]
    new, again = button("new-game", _("New game"), NewGame()), button("again", _("Play it again"), Restart())
    if won:
        foot = [primary(new), button("review", _("Review"), Review()), again]
    elif facts.at:
        foot = [primary(button("review", _("See where it went wrong"), Review())), new, again]
    else:
        foot = [primary(new), again]
    sharing = _sharing(session, game)
    assisted = _("Assisted means that the coach showed you more than a hint, so this game cannot set a record.")
    return dialog(
        "result",
        _("You won!") if won else _("Game ended"),
        note(" · ".join([facts.origin.full_name, *standing(session.archive, facts)])),
        _celebration(session, game) if won else None,
        figures(counts),
        text(lesson(facts.findings.mistakes)) if facts.findings else None,
        terms(points, "sum") if len(points) > 1 else None,
        _against_friend(attempt.score(tick), facts.to_beat),
        note(assisted) if facts.assisted else None,
        buttons(*sharing, style="row" if won else "links") if sharing else None,
        _next_daily(session) if isinstance(facts.origin, Daily) and facts.origin.day == session.now.today else None,
        *backup_suggestion(session, game),
        foot=foot,
    )


def _part_name(part: Part) -> str:
    names = {"runs": _("Runs"), "win": _("Win"), "time": _("Time bonus"), "moves": _("Move bonus"), "hints": _("Hints")}
    return names[part]


def _sharing(session: Session, game: OpenGame) -> list[Control]:
    what = session.archive, game.attempt, session.now.tick, session.now.today
    worth_sharing = game.attempt.score(session.now.tick) > 0
    controls = [share_button(*what) if worth_sharing else None, challenge_button(*what), replay_button(session, game)]
    return list(filter(None, controls))


def _celebration(session: Session, game: OpenGame) -> Block:
    facts = game.attempt.facts
    medal = medal_of(facts)
    if medal and facts.par:
        title = {"gold": _("Gold medal"), "silver": _("Silver medal"), "bronze": _("Bronze medal")}[medal]
        limits = move_limits(facts.par)
        explanation = ngettext(
            "The target was {count} move. Gold takes up to {gold}, and silver {silver}.",
            "The target was {count} moves. Gold takes up to {gold}, and silver {silver}.",
            facts.par,
            gold=limits["gold"],
            silver=limits["silver"],
        )
    else:
        title, explanation = _("Working out your medal…"), _("The fewer your moves, the better the medal.")
    return {"kind": "medal", "medal": medal, "title": title, "text": explanation, "cheers": _cheers(session, game)}


def _cheers(session: Session, game: OpenGame) -> list[str]:
    facts = game.attempt.facts
    stored = session.archive.result(facts.uid)
    if stored is None or stored.replay or isinstance(facts.origin, OwnPosition):
        return []
    record = session.archive.statistics(facts.origin.mode, session.now.today)
    cheers = []
    if record.won == 1:
        cheers.append(_("Your first win at this game"))
    elif not facts.assisted:
        cheers += _new_bests(session, stored, record)
    return cheers + _streak_cheer(session, stored, record)


def _streak_cheer(session: Session, win: Result, record: Statistics) -> list[str]:
    """An old win must not claim the streak that stands today."""
    origin, today = win.origin, session.now.today
    if not isinstance(origin, Daily):
        latest = max(each.stamp for each in (win, *session.archive.finished()) if each.origin.mode == origin.mode)
        in_a_row = record.streak if win.stamp == latest else 0
        return [ngettext("{count} win in a row", "{count} wins in a row", in_a_row)] if in_a_row > 1 else []
    days = 0 if win.late else streak_of(session.archive, origin, today)
    if origin.day < today:
        return [ngettext("{count}-day streak", "{count}-day streak", days)] if days else []
    return [ngettext("Your streak is {count} day", "Your streak is {count} days", days)] if days else []


def _new_bests(session: Session, win: Result, record: Statistics) -> list[str]:
    """Equalling an earlier best is not a new one."""
    others = [each for each in session.archive.finished() if each.origin.mode == win.origin.mode and each != win]
    rivals = [each for each in others if each.won and not each.assisted and not each.replay]
    bests = (
        (_("Your best score"), win.score, record.best_score, [rival.score for rival in rivals]),
        (_("Your fastest win"), win.seconds, record.best_seconds, [rival.seconds for rival in rivals]),
        (_("Your fewest moves"), win.moves, record.fewest_moves, [rival.moves for rival in rivals]),
    )
    return [cheer for cheer, own, best, earlier in bests if own == best and own not in earlier]


def _against_friend(score: int, to_beat: int | None) -> Block | None:
    if to_beat is None:
        return None
    if score == to_beat:
        return text(_("You matched your friend's {score}.", score=number(to_beat)))
    if score > to_beat:
        return text(_("You beat your friend's {score}.", score=number(to_beat)))
    return text(_("You did not beat your friend's {score}.", score=number(to_beat)))


def _next_daily(session: Session) -> Block:
    hours, minutes = divmod(session.now.until_midnight // 60_000 + 1, 60)
    return note(_("The next daily comes in {hours} h {minutes} min.", hours=hours, minutes=minutes))
