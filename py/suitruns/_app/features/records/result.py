"""How a game turned out: a celebration for a win, its lesson, and what comes next."""

from suitruns._coach.review.review import with_stops
from suitruns._coach.review.words import lesson
from suitruns._language import _, ngettext, number
from suitruns._play.origin import Daily, OwnPosition
from suitruns._play.score import move_limits
from suitruns._play.speech import clock_text
from suitruns._store import Result, Tally

from ...actions.days import count_waiting
from ...actions.dispatch import dispatch
from ...parts.shares import challenge_button, medal_of, share_button, standing
from ...parts.widgets import button, buttons, choice, dialog, figures, note, primary, terms, text
from ...protocol.base import Control
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import NewGame, Restart, ShowResult
from ...protocol.records import ShowToday
from ...protocol.training import NextPuzzle
from ...screen.controls import replay_button
from ...state.feature import panel
from ...state.modes.own_game import Finished
from ...state.open_game import OpenGame
from ...state.session import Session
from .safekeeping import backup_suggestion


def celebrate(session: Session, game: OpenGame) -> None:
    if game is session.mode.own_game and game.attempt.state == "won":
        session.happened("won")
        session.say(_("You won!"))
        dispatch(session, ShowResult())


@panel(Finished, ShowResult)
def result(session: Session, mode: Finished, intent: ShowResult) -> DialogView:
    game, unfolded = mode.game, intent.unfolded
    facts, score, won = game.attempt.facts, game.attempt.score(session.now.tick), game.attempt.state == "won"
    counts = [(_("Score"), number(score))]
    if facts.accuracy is not None:
        counts.append((_("Accuracy"), number(facts.accuracy)))
    if (coached := facts.coached) and coached.judged:
        counts.append((_("Right on your own"), f"{number(len(coached.alone))}/{number(len(coached.judged))}"))
    stops = coached.stops if coached else ()
    fold = choice("fold", _("Details and sharing"), ShowResult(unfolded=not unfolded), chosen=unfolded)
    return dialog(
        "result",
        _("You won!") if won else _("Game ended"),
        _celebration(session, game) if won else None,
        figures(counts),
        text(lesson(with_stops(facts.findings.mistakes, stops))) if facts.findings else None,
        _against_friend(score, facts.to_beat),
        *backup_suggestion(session),
        buttons(fold, style="fold"),
        *(_details(session, game) if unfolded else ()),
        foot=_onwards(session, game),
    )


def _onwards(session: Session, game: OpenGame) -> list[Control]:
    """The lead is the review, then its mistakes as puzzles, then what is left of today, then another game."""
    facts, won = game.attempt.facts, game.attempt.state == "won"
    has_mistakes = bool((facts.findings and facts.findings.mistakes) or (facts.coached and facts.coached.stops))
    is_plain = won or facts.reviewed or (facts.findings and not has_mistakes)
    review = button("review", _("Review") if is_plain else _("See where it went wrong"), Review())
    practise = button("practise", _("Practise its mistakes"), NextPuzzle(series="game", habit=facts.uid))
    steps = [review] if facts.at else []
    steps += [practise] if has_mistakes and facts.reviewed else []
    steps += [button("today", _("On to Today"), ShowToday())] if count_waiting(session) else []
    steps += [button("new-game", _("Next game"), NewGame())]
    # Nothing that is worked out later may move the lead from under a thumb.
    lead = steps[bool(facts.at) and (won or facts.reviewed)]
    return [primary(step) if step is lead else step for step in steps]


def _details(session: Session, game: OpenGame) -> list[Block | None]:
    attempt, facts, tick = game.attempt, game.attempt.facts, session.now.tick
    names = {"runs": _("Runs"), "win": _("Win"), "time": _("Time bonus"), "moves": _("Move bonus"), "hints": _("Hints")}
    points = [(names[part], f"{value:+}") for part, value in attempt.score_parts(tick).items() if value]
    assisted = _("Assisted means that the coach gave you more than a hint, so this game cannot set a record.")
    cheers = _cheers(session, game)[:-1] if attempt.state == "won" else []
    hours, minutes = divmod(session.now.until_midnight // 60_000 + 1, 60)
    next_daily = note(_("The next daily comes in {hours} h {minutes} min.", hours=hours, minutes=minutes))
    return [
        buttons(*_sharing(session, game), button("again", _("Play it again"), Restart())),
        note(" · ".join([facts.origin.full_name, *standing(session.archive, facts), *cheers])),
        terms([(_("Moves"), number(facts.move_count)), (_("Time"), clock_text(attempt.seconds(tick))), *points]),
        note(_target_words(facts.par)) if facts.par and attempt.state == "won" else None,
        note(assisted) if facts.assisted else None,
        next_daily if isinstance(facts.origin, Daily) and facts.origin.day == session.now.today else None,
    ]


def _sharing(session: Session, game: OpenGame) -> list[Control]:
    what = session.archive, game.attempt, session.now.tick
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
    record = session.archive.tally(facts.origin.mode)
    if record.won == 1:
        news = [_("Your first win at this game")]
    else:
        news = [] if facts.assisted else _new_bests(session, stored, record)[::-1]
    is_todays = isinstance(facts.origin, Daily) and facts.origin.day == session.now.today
    days = session.archive.days_practised(session.now.today) if is_todays and not session.settings["calm"] else 0
    return [*news, ngettext("{count} day in a row", "{count} days in a row", days)] if days > 1 else news


def _new_bests(session: Session, win: Result, record: Tally) -> list[str]:
    """Equalling an earlier best is not a new one."""

    def is_equalled(figure: str) -> bool:
        others = (each for each in session.archive.finished() if each.origin.mode == win.origin.mode and each != win)
        rivals = (each for each in others if each.won and not each.assisted and not each.replay)
        return getattr(win, figure) in (getattr(rival, figure) for rival in rivals)

    bests = (
        (_("Your best score"), "score", record.best_score),
        (_("Your fastest win"), "seconds", record.best_seconds),
        (_("Your fewest moves"), "moves", record.fewest_moves),
    )
    return [cheer for cheer, figure, best in bests if getattr(win, figure) == best and not is_equalled(figure)]


def _against_friend(score: int, to_beat: int | None) -> Block | None:
    if to_beat is None:
        return None
    if score == to_beat:
        return text(_("You matched your friend's {score}.", score=number(to_beat)))
    if score > to_beat:
        return text(_("You beat your friend's {score}.", score=number(to_beat)))
    return text(_("You did not beat your friend's {score}.", score=number(to_beat)))
