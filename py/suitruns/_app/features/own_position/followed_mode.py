"""What the page shows while a game from another app is followed. It lies over the player's own game."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._coach.hints.words import advice_words, purpose_words
from suitruns._coach.wording import as_sentence, chance_text
from suitruns._engine.position import DEAL, Line, Move, Position, pile_text
from suitruns._engine.refusals import Refusal
from suitruns._engine.rules import cards_of, is_won, refusal
from suitruns._language import _
from suitruns._play.history import History
from suitruns._play.speech import card_sign, pile_name
from suitruns._store import Followed

from ...parts.marks import marked
from ...parts.widgets import button, choice, primary, usable_if, with_icon
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Control, Intent
from ...protocol.coach import MarkedMove, PlanView
from ...protocol.views import PageState
from ...state.modes.base import Context, Offer, Shown, panel_offer
from ...state.modes.movable import MOVING
from ...state.modes.overlay import Aside

_ADVICE = (coach.Hint, asks.FollowAdvice)
_CORRECTIONS = (asks.CorrectCard, asks.NameCard, asks.MendCount, asks.RelaxFollowed)
UNTIL_WON = (*MOVING, intents.Undo, intents.Redo, *_ADVICE, *_CORRECTIONS)


@dataclass(eq=False, kw_only=True)
class FollowedMode(Aside):
    stands_apart = carries = True
    followed: Followed
    # Advice was asked for, and there is none to give.
    is_stuck: bool = False

    @property
    def state(self) -> PageState:
        return self.attempt.state

    @property
    def shown(self) -> Shown:
        start = self.followed.start
        return super().shown._replace(deal=f"followed:{start.game.id}:{[*map(len, start.columns), len(start.stock)]}")

    @property
    def steps_left(self) -> Line:
        return self.followed.advice[self.followed.steps_made :]

    @property
    def awaits_advice(self) -> bool:
        return self.followed.is_advised and not self.steps_left and not is_won(self.attempt.position)

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (intents.Undo,) if is_won(self.attempt.position) else UNTIL_WON

    def subtitle(self, context: Context) -> str:
        return _("Following another app")

    def menu(self, context: Context) -> list[Control]:
        game = self.attempt.origin.game
        relax = choice("relax", _("Relaxed dealing"), asks.RelaxFollowed(), chosen=bool(game.relaxes))
        return [*super().menu(context), *[relax] * (game.family == "spider"), forget_button(asks.ForgetFollowed())]

    def marks(self) -> list[MarkedMove]:
        return [marked("hint", self.attempt.history, move) for move in self.steps_left[:1]]

    def offer(self, context: Context) -> Offer:
        position, followed = self.attempt.position, self.followed
        review = usable_if(followed.at > 0, button("review", _("Review"), coach.Review(aside=True)))
        if is_won(position):
            return panel_offer(_("That game is won. Well played!"), [], primary(review), _close_button())
        correct = button("correct-card", _("Correct a card"), asks.CorrectCard())
        if self.steps_left:
            return self._advice(correct)
        title = advice_words(position, ()) if self.is_stuck else _("Make each move here too")
        relax = button("relax", _("My app deals on empty columns"), asks.RelaxFollowed())
        return panel_offer(
            _("Thinking…") if self.awaits_advice else title,
            [],
            *(primary(button("advise", _("Advise me"), coach.Hint())), correct, review, _close_button()),
            more=relax if refusal(position, DEAL) in (Refusal.GAP_BEFORE_DEAL, Refusal.SHORT_OF_CARDS) else None,
        )

    def _advice(self, correct: Control) -> Offer:
        position, followed, steps = self.attempt.position, self.followed, self.steps_left
        controls = [primary(button("advise", _("I have played that"), asks.FollowAdvice()))]
        if len(steps) > 1:
            controls.append(button("advise-all", _("Played them all"), asks.FollowAdvice(to_end=True)))
        chance = _("Chance to win: {chance}", chance=chance_text(followed.chance / 1000))
        notes = [purpose_words(position, steps), as_sentence(chance)]
        offer = panel_offer(_step_words(position, steps[0]), notes, *controls, correct, _close_button())
        return offer._replace(plan=self._plan() if len(followed.advice) > 1 else None)

    def _plan(self) -> PlanView:
        """Every plain move, with its columns, to be made in the other app at one go."""
        history, (advice, made) = self.attempt.history, (self.followed.advice, self.followed.steps_made)
        ahead = History(history.position, self.steps_left).positions()
        positions = history.positions()[history.at - made : -1] + ahead
        return {"steps": [*map(_brief_step, positions, advice)], "made": made}


def forget_button(intent: Intent) -> Control:
    return button("forget-followed", _("Forget this game"), intent)


def _close_button() -> Control:
    return with_icon(button("stop-following", _("Close"), intents.Cancel()), "close")


def _step_words(position: Position, move: Move) -> str:
    """With the columns, which are what the player has to find in the other app."""
    if move == DEAL:
        return _("Deal from the stock")
    card = card_sign(cards_of(position, move.source)[-move.size])
    source, target = pile_name(position, move.source), pile_name(position, move.target)
    return _("{cards} from {source} to {target}", cards=card, source=source, target=target)


def _brief_step(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("Deal")
    card = card_sign(cards_of(position, move.source)[-move.size])
    return f"{card} {pile_text(move.source)}→{pile_text(move.target)}".upper()
