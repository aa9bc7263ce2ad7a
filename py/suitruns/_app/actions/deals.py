"""Getting a deal onto the table: a random one, a numbered one, a daily or a friend's."""

from suitruns._engine.games import GAMES, Game, relaxed_twin, strict_twin
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.daily import is_proved
from suitruns._play.links import Link
from suitruns._play.origin import DAILIES, Daily, Origin
from suitruns._play.settings import Difficulty
from suitruns._solver import search

from ..parts import questions
from ..parts.widgets import button, primary
from ..protocol import intents
from ..state.dealer import Proven
from ..state.modes.base import Offer
from ..state.open_game import OpenGame
from ..state.session import Session
from . import assistance, transitions
from .dispatch import dispatch

PROOF_SECONDS = 15


def difficulty_of(session: Session, game: Game) -> Difficulty:
    return session.settings["difficulty"].get(strict_twin(game).id, "any")


def as_preferred(session: Session, game: Game) -> Game:
    """The game with relaxed dealing or without, as the player has chosen."""
    return relaxed_twin(game) if session.settings["relaxed"] else strict_twin(game)


def begin(session: Session, proven: Proven, *, leaving: bool = False) -> OpenGame:
    game = transitions.new_game(session, proven.origin)
    is_todays = isinstance(proven.origin, Daily) and not game.attempt.facts.late
    assistance.note_known_cards(session, game, long_ago=not (proven.is_random or is_todays))
    game.attempt.set_grade(proven.grade)
    game.coaching.learn_opening(proven.line)
    session.happened("shuffled")
    transitions.put_on_table(session, game, leaving=leaving)
    if isinstance(game.attempt.origin, Daily) and assistance.lamp_would_assist(session, game):
        warning = _("“Can I still win?” is on, so this daily will count as assisted and cannot set a record.")
        off = button("lamp-off", _("Switch it off"), intents.ChangeSetting(name="lamp", value=False))
        session.offer(Offer(warning, (primary(off),)))
    return game


def begin_when_found(session: Session, finding: Job[Proven], *, leaving: bool = False) -> None:
    def job() -> Job[None]:
        begin(session, (yield from finding), leaving=leaving)

    transitions.wait_for_deal(session, _("Finding a game that can be won…"), job())


def deal_practice(session: Session, game: Game, *, leaving: bool = False) -> None:
    difficulty = difficulty_of(session, game)
    if proven := session.dealer.take_ready(game, difficulty):
        begin(session, proven, leaving=leaving)
    else:
        begin_when_found(session, session.dealer.awaited_deal(game, difficulty), leaving=leaving)


def resume(session: Session, uid: str) -> OpenGame | None:
    game = session.mode.own_game
    if game is None or game.attempt.uid != uid:
        game = transitions.load(session, uid)
    if game:
        transitions.put_on_table(session, game)
    return game


def in_progress(session: Session, origin: Origin) -> str | None:
    """The uid of the unfinished game of this deal, which may be the one on the table."""
    game, stored = session.mode.own_game, session.archive.find(origin)
    own = game.attempt.facts if game and game.attempt.origin == origin else None
    return own.uid if own and not own.finished and (own.in_progress or not stored) else stored


def choose(session: Session, mode: str) -> None:
    """Go to a mode's game in progress, or deal one."""
    if mode in GAMES:
        game = as_preferred(session, GAMES[mode])
        uid = session.archive.find_practice(game)
        if not (uid and resume(session, uid)):
            deal_practice(session, game)
    else:
        suits = next(suits for suits, daily in DAILIES.items() if daily == mode)
        open_deal(session, Link(Daily.of(session.now.today, suits)))


def open_deal(session: Session, link: Link) -> None:
    """Carry on with this deal if it is in progress, or else prove it."""
    origin, uid = link.origin, in_progress(session, link.origin)
    # A friend may have played a date's daily before that date got new cards.
    if link.challenge and uid and (saved := session.archive.peek(uid)) and saved.origin != origin:
        uid = None
    if uid and (game := resume(session, uid)):
        attach_challenge(session, game, link)
    elif link.challenge and link.won:
        attach_challenge(session, begin(session, Proven(origin, link.challenge.moves)), link)
    elif isinstance(origin, Daily) and is_proved(origin.day):
        attach_challenge(session, begin(session, Proven(origin, ())), link)
    else:
        prove(session, link)


def prove(session: Session, link: Link) -> None:
    origin = link.origin

    def job() -> Job[None]:
        outcome = yield from session.allow(PROOF_SECONDS).run(search(origin.start()))
        # A date has no other deal to offer, however slow the device.
        if outcome.verdict == "winnable" or isinstance(origin, Daily):
            attach_challenge(session, begin(session, Proven(origin, outcome.moves)), link)
            if outcome.verdict == "lost":
                session.offer(Offer(_("This daily cannot be won.")))
            elif outcome.verdict == "unknown":
                session.offer(Offer(_("No win has been found for this daily yet.")))
        else:
            session.show(lambda: questions.unproved(link, outcome.verdict))

    transitions.wait_for_deal(session, _("Checking that this game can be won…"), job())


def attach_challenge(session: Session, game: OpenGame, link: Link) -> None:
    """The game keeps the challenge, so that no reload and no stray tap can lose it."""
    if link.challenge:
        game.attempt.answer_challenge(link.fragment, link.score)
        transitions.save(session, game)
        dispatch(session, intents.ShowChallenge())
