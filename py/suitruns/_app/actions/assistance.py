"""What makes a game assisted, which then sets no bests, and what it learns of its hidden cards from outside itself."""

from collections.abc import Iterator

from suitruns._engine.position import Position
from suitruns._play.attempt import Attempt
from suitruns._play.origin import DAILIES, Daily, Origin, OwnPosition, namesakes
from suitruns._play.saved_game import SavedGame

from ..state.open_game import OpenGame
from ..state.session import Session


def helped(game: OpenGame) -> None:
    """The way out was taken, or play goes on from a position that was shown."""
    game.attempt.mark_assisted()


def apply_standing_rules(session: Session, game: OpenGame) -> None:
    """Playing with the lamp on is help, and so is having seen the deal's solution."""
    attempt = game.attempt
    if (session.settings["lamp"] and attempt.started) or session.archive.solution_seen(attempt.origin):
        attempt.mark_assisted()


def note_known_cards(session: Session, game: OpenGame, *, long_ago: bool = False) -> None:
    """A game is not clean once its cards have been played or solved, in another attempt or under another name."""
    attempt, archive = game.attempt, session.archive
    if attempt.facts.clean and not isinstance(origin := attempt.origin, OwnPosition):
        played = archive.also_played(origin.number, attempt.uid, long_ago=long_ago)
        if any(deal.game in played or archive.solution_seen(deal) for deal in namesakes(origin)):
            attempt.spoil()


def hidden_cards_are_known(session: Session, game: OpenGame) -> bool:
    """Whether to show them would tell the player nothing that counts."""
    facts = game.attempt.facts
    return isinstance(facts.origin, OwnPosition) or facts.finished or session.archive.solution_seen(facts.origin)


def before_move(session: Session, game: OpenGame) -> None:
    """The lamp helped with this move too, though it be the first or the last."""
    if session.settings["lamp"]:
        game.attempt.mark_assisted()


def lamp_would_assist(session: Session, game: OpenGame) -> bool:
    facts = game.attempt.facts
    return session.settings["lamp"] and not (facts.assisted or facts.finished or game.attempt.started)


def judging_would_assist(session: Session, position: Position) -> OpenGame | None:
    """The player's game, if asking about this position would be the lamp by another name."""
    game = session.mode.own_game
    if game and game.attempt.facts.in_progress and not game.attempt.facts.assisted:
        return game if position in game.attempt.history.positions()[1:] else None
    return None


def solution_shown(session: Session, origin: Origin) -> None:
    for spoiled in list(_spoiled_by_solution(session, origin)):
        session.archive.mark_solution_seen(spoiled)
    if game := session.mode.own_game:
        apply_standing_rules(session, game)


def solution_would_assist(session: Session, origin: Origin) -> bool:
    """Whether showing it would mark a game in progress."""
    spoiled = set(_spoiled_by_solution(session, origin))
    return any(saved.origin in spoiled and not saved.assisted for saved in session.archive.unfinished())


def solution_is_locked(session: Session, origin: Origin) -> bool:
    """Whether it would give away a daily that is still to be finished."""
    spoiled = _spoiled_by_solution(session, origin)
    return any(isinstance(deal, Daily) and session.archive.daily(deal.day, deal.mode) is None for deal in spoiled)


def _spoiled_by_solution(session: Session, origin: Origin) -> Iterator[Origin]:
    """Its own deal, a daily of today's with the same cards, and any game of the player's that passed its start."""
    start = origin.start()
    yield origin
    for suits in DAILIES:
        daily = Daily.of(session.now.today, suits)
        if daily.game is origin.game and daily.start() == start:
            yield daily
    for saved in session.archive.unfinished():
        if saved.origin.game is origin.game and _passed_through(saved, start):
            yield saved.origin


def _passed_through(saved: SavedGame, position: Position) -> bool:
    """Face-down cards have never moved, which rules most games out without a replay."""
    start = saved.origin.start()
    columns = zip(start.columns, position.columns, position.hidden, strict=True)
    if any(was[:hidden] != now[:hidden] for was, now, hidden in columns):
        return False
    return any(snapshot.position == position for snapshot in Attempt(saved).history.snapshots)
