"""How a game turned out: a celebration for a win, and for a loss the way to its lesson."""

from suitruns._coach.review.words import lesson
from suitruns._language import _, ngettext, number
from suitruns._play.medals import move_limits
from suitruns._play.origin import Daily, OwnPosition
from suitruns._play.score import Part
from suitruns._play.speech import clock_text
from suitruns._store import Result, Statistics

from ...actions.dispatch import dispatch
from ...parts.shares import challenge_button, medal_of, share_button, standing, streak_of
from ...parts.widgets import button, buttons, choice, dialog, figures, note, primary, terms, text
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
def show_result(session: Session, mode: Finished, intent: ShowResult) -> None:
    choose_when_to_suggest_backup(session, mode.game)
    session.show(lambda: _result(session, mode.game, unfolded=intent.unfolded))


def _result(session: Session, game: OpenGame, *, unfolded: bool) -> DialogView:
    facts, score, won = game.attempt.facts, game.attempt.score(session.now.tick), game.attempt.state == "won"
    counts = [(_("Score"), number(score))]
    if facts.accuracy is not None:
        counts.append((_("Accuracy"), number(facts.accuracy)))
    onwards = button("new-game", _("Next game"), NewGame())
    if won:
        foot = [button("review", _("Review"), Review()), primary(onwards)]
    elif facts.at:
        foot = [primary(button("review", _("See where it went wrong"), Review())), onwards]
    else:
        foot = [primary(onwards)]
    fold = choice("fold", _("Details and sharing"), ShowResult(unfolded=not unfolded), chosen=unfolded)
    return dialog(
        "result",
        _("You won!") if won else _("Game ended"),
        _celebration(session, game) if won else None,
        figures(counts),
        text(lesson(facts.findings.mistakes)) if facts.findings else None,
        _against_friend(score, facts.to_beat),
        *backup_suggestion(session, game),
        buttons(fold, style="fold"),
        *(_details(session, game) if unfolded else ()),
        foot=foot,
    )


def _details(session: Session, game: OpenGame) -> list[Block | None]:
    attempt, facts, tick = game.attempt, game.attempt.facts, session.now.tick
    points = [(_part_name(part), f"{value:+}") for part, value in attempt.score_parts(tick).items() if value]
    assisted = _("Assisted means that the coach showed you more than a hint, so this game cannot set a record.")
    cheers = _cheers(session, game)[:-1] if attempt.state == "won" else []
    return [
        buttons(*_sharing(session, game), button("again", _("Play it again"), Restart())),
        note(" · ".join([facts.origin.full_name, *standing(session.archive, facts), *cheers])),
        terms([(_("Moves"), number(facts.move_count)), (_("Time"), clock_text(attempt.seconds(tick))), *points]),
        note(_target_words(facts.par)) if facts.par and attempt.state == "won" else None,
        note(assisted) if facts.assisted else None,
        _next_daily(session) if isinstance(facts.origin, Daily) and facts.origin.day == session.now.today else None,
    ]


def _part_name(part: Part) -> str:
    names = {"runs": _("Runs"), "win": _("Win"), "time": _("Time bonus"), "moves": _("Move bonus"), "hints": _("Hints")}
    return names[part]


def _sharing(session: Session, game: OpenGame) -> list[Control]:
    what = session.archive, game.attempt, session.now.tick, session.now.today
    worth_sharing = game.attempt.score(session.now.tick) > 0
    controls = [share_button(*what) if worth_sharing else None, challenge_button(*what), replay_button(session, game)]
    return list(filter(None, controls))


def _celebration(session: Session, game: OpenGame) -> Block:
    medal = medal_of(game.attempt.facts)
    names = {"gold": _("Gold medal"), "silver": _("Silver medal"), "bronze": _("Bronze medal")}
    title = names[medal] if medal else _("Working out your medal…")
    return {"kind": "medal", "medal": medal, "title": title, "cheer": "".join(_cheers(session, game)[-1:])}


def _target_words(par: int) -> str:
    limits = move_limits(par)
    return ngettext(
        "The target was {count} move. Gold takes up to {gold}, and silver {silver}.",
        "The target was {count} moves. Gold takes up to {gold}, and silver {silver}.",
        par,
        gold=limits["gold"],
        silver=limits["silver"],
    )


def _cheers(session: Session, game: OpenGame) -> list[str]:
    """The best news comes last."""
    facts = game.attempt.facts
    stored = session.archive.result(facts.uid)
    if stored is None or stored.replay or isinstance(facts.origin, OwnPosition):
        return []
    record = session.archive.statistics(facts.origin.mode, session.now.today)
    if record.won == 1:
        news = [_("Your first win at this game")]
    else:
        news = [] if facts.assisted else _new_bests(session, stored, record)[::-1]
    streak = _streak_cheer(session, stored, record)
    return news + streak if isinstance(facts.origin, Daily) else streak + news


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
