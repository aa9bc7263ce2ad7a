"""What a player shares: a few lines to post, and a link."""

from suitruns._engine.position import DEAL
from suitruns._language import _, ngettext, pgettext
from suitruns._play.attempt import Attempt
from suitruns._play.history import History
from suitruns._play.links import MAX_MOVES, Challenge, challenge_fragment, deal_fragment
from suitruns._play.origin import Daily, Dealt, OwnPosition
from suitruns._play.saved_game import SavedGame
from suitruns._play.score import Medal, medal
from suitruns._play.speech import clock_text
from suitruns._store import Archive

from ..protocol.base import Control

MEDAL_SIGNS: dict[Medal, str] = {"gold": "🥇", "silver": "🥈", "bronze": "🥉"}
_PICTURE_SQUARES = 10


def grade_name(grade: str) -> str:
    names = {"easy": pgettext("game", "Easy"), "medium": pgettext("game", "Medium"), "hard": pgettext("game", "Hard")}
    return names.get(grade, "")


def medal_of(facts: SavedGame) -> Medal | None:
    return medal(facts.move_count, facts.par) if facts.state == "won" and facts.par else None


def standing(archive: Archive, facts: SavedGame) -> list[str]:
    """A game's grade, and the marks that qualify its result."""
    result = archive.result(facts.uid) if facts.finished else None
    origin = facts.origin
    is_replay = result.replay if result else isinstance(origin, Daily) and bool(archive.daily(origin.day, origin.mode))
    marks = {_("assisted"): facts.assisted, _("played late"): facts.late, _("played again"): is_replay}
    return list(filter(None, [grade_name(facts.grade), *filter(marks.get, marks)]))


def picture(history: History) -> str:
    """How a game went, a square for each tenth: a run lifted, a row dealt, a card turned, or only cards moved."""
    length, squares = history.at, min(history.at, _PICTURE_SQUARES)
    drawn = ""
    for square in range(squares):
        span = range(square * length // squares, (square + 1) * length // squares)
        kinds = {effect.kind for index in span for effect in history.snapshots[index + 1].effects}
        if "lift" in kinds:
            drawn += "🟨"
        elif any(history.moves[index] == DEAL for index in span):
            drawn += "🟦"
        else:
            drawn += "🟩" if "turn" in kinds else "⬜"
    return drawn


def summary(archive: Archive, attempt: Attempt, tick: float) -> str:
    facts, origin = attempt.facts, attempt.origin
    counts = [ngettext("{count} point", "{count} points", attempt.score(tick)), clock_text(attempt.seconds(tick))]
    if facts.hinted:
        counts.append(ngettext("{count} hint", "{count} hints", len(facts.hinted)))
    lines = [
        " · ".join(["Suit Runs", origin.full_name, *standing(archive, facts)]),
        _outcome(facts),
        picture(attempt.history),
        " · ".join(counts),
    ]
    return "\n".join(filter(None, lines))


def _outcome(facts: SavedGame) -> str:
    moves = facts.move_count
    if won_with := medal_of(facts):
        words = ngettext(
            "Won in {count} move (target {par})", "Won in {count} moves (target {par})", moves, par=facts.par
        )
        return f"{MEDAL_SIGNS[won_with]} {words}"
    if facts.state == "won":
        return ngettext("Won in {count} move", "Won in {count} moves", moves)
    if facts.state == "ended":
        return ngettext("Ended after {count} move", "Ended after {count} moves", moves)
    return ngettext("{count} move so far", "{count} moves so far", moves)


def share_button(archive: Archive, attempt: Attempt, tick: float) -> Control:
    """A player's own position has no link."""
    fragment = "" if isinstance(attempt.origin, OwnPosition) else deal_fragment(attempt.origin)
    text = summary(archive, attempt, tick)
    return {"id": "share", "label": _("Share your score"), "share": {"text": text, "fragment": fragment}}


def challenge_button(archive: Archive, attempt: Attempt, tick: float) -> Control | None:
    facts = attempt.facts
    if isinstance(facts.origin, OwnPosition) or not 0 < facts.at <= MAX_MOVES:
        return None
    moves, seconds = attempt.history.played, attempt.seconds(tick)
    played = Challenge(moves, facts.assisted, len(facts.hinted), facts.move_count, seconds)
    text = "\n".join([summary(archive, attempt, tick), _("Can you beat it?")])
    fragment = challenge_fragment(facts.origin, played)
    return {"id": "challenge", "label": _("Challenge a friend"), "share": {"text": text, "fragment": fragment}}


def share_deal_button(origin: Dealt) -> Control:
    text = f"Suit Runs · {origin.full_name}"
    return {"id": "share", "label": _("Share this game"), "share": {"text": text, "fragment": deal_fragment(origin)}}
