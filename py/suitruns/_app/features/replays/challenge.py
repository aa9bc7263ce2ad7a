"""A friend's challenge."""

from suitruns._language import _, number, phrase
from suitruns._play.history import History
from suitruns._play.links import Challenge, Link, parse_fragment
from suitruns._play.speech import clock_text

from ...actions import playback
from ...parts.widgets import button, dialog, figures, note, primary, text
from ...protocol.base import Control
from ...protocol.dialogs import DialogView
from ...protocol.intents import Dismiss, ShowChallenge, WatchReplay
from ...screen.controls import replay_button
from ...state.feature import on
from ...state.modes.own_game import OwnGame
from ...state.modes.playback import Playback
from ...state.session import Session


@on(OwnGame, ShowChallenge)
def show_challenge(session: Session, mode: OwnGame, _intent: ShowChallenge) -> None:
    game = mode.game
    link = parse_fragment(game.attempt.facts.challenge)
    if played := link.challenge:
        play = _("Back to your game") if game.attempt.started else _("Play this game")
        session.show(lambda: _challenge(link, played, play, replay_button(session, game)))


def _challenge(link: Link, played: Challenge, going_on: str, replay: Control | None) -> DialogView:
    counts = [
        (_("Score"), number(link.score)),
        (_("Moves"), number(played.move_count)),
        (_("Time"), clock_text(played.seconds)),
        (_("Hints"), number(played.hints)),
    ]
    if link.won:
        checked = _("Their moves have been replayed, and they win.")
    else:
        checked = _("Their moves have been replayed, and they end without a win.")
    if replay:
        watching = _("If you watch first, your own game counts as assisted, and cannot set a record.")
    else:
        watching = _("You can watch their replay once you have finished or ended this daily.")
    play = primary(button("accept", going_on, Dismiss()))
    return dialog(
        "challenge",
        _("A friend challenges you"),
        text(link.origin.full_name),
        figures(counts),
        note(checked),
        note(_("They were assisted.")) if played.assisted else None,
        note(watching),
        foot=[play, replay] if replay else [play],
    )


@on(OwnGame, WatchReplay)
def watch_replay(session: Session, mode: OwnGame, _intent: WatchReplay) -> None:
    if challenge := parse_fragment(mode.attempt.facts.challenge).challenge:
        history = History(mode.attempt.history.start, challenge.moves, at=0)
        name = phrase("your friend's game")
        replay = Playback(mode.game, underneath=mode, history=history, name=name, playing=bool(history.moves))
        playback.give_away(session, replay)
