"""A friend's challenge."""

from ..._language import _, number
from ..._play.links import Challenge, Link, parse_fragment
from ..._play.speech import clock_text
from .. import assistance
from ..handlers import on
from ..modes.own_game import OwnGame
from ..open_game import OpenGame
from ..protocol.base import Control
from ..protocol.dialogs import DialogView
from ..protocol.intents import Dismiss, ShowChallenge, WatchReplay
from ..session import Session
from ..widgets import button, dialog, figures, note, primary, text


def replay_button(session: Session, game: OpenGame) -> Control | None:
    """Only where it would work."""
    if not game.attempt.facts.challenge or assistance.solution_is_locked(session, game.attempt.origin):
        return None
    return button("replay", _("Watch the replay"), WatchReplay())


def show_challenge(session: Session, game: OpenGame) -> None:
    link = parse_fragment(game.attempt.facts.challenge)
    if played := link.challenge:
        session.show(lambda: _challenge(link, played, replay_button(session, game)))


@on(OwnGame, ShowChallenge)
def show_again(session: Session, mode: OwnGame, _intent: ShowChallenge) -> None:
    show_challenge(session, mode.game)


def _challenge(link: Link, played: Challenge, replay: Control | None) -> DialogView:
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
        watching = _("If you watch first, your own game of this deal counts as assisted, and sets no best.")
    else:
        watching = _("You can watch their replay once you have finished or ended this daily.")
    play = primary(button("accept", _("Play this deal"), Dismiss()))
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
