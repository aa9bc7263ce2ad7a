"""A review's findings in words. Nothing is judged here, and no card is named that could not be seen."""

from collections import Counter
from collections.abc import Sequence

from ..._engine.position import DEAL, Move, Position
from ..._engine.rules import Effect, legal_moves, play
from ..._language import _, ngettext, number
from ..._play.findings import CERTAIN, Mistake, Proof
from ..._play.speech import card_sign
from ..judge.principles import PRINCIPLES, principle_name
from ..judge.words import change_words


def costliest_principle(mistakes: Sequence[Mistake]) -> str | None:
    costs = Counter[str]()
    for mistake in mistakes:
        if mistake.principle in PRINCIPLES:
            costs[mistake.principle] += mistake.cost
    return max(costs, key=costs.__getitem__, default=None)


def lesson(mistakes: Sequence[Mistake]) -> str:
    """The one thing to take away from a game."""
    if principle := costliest_principle(mistakes):
        return _("For your next game: {habit}.", habit=principle_name(principle))
    if mistakes:
        return _("Move {number} cost you the most.", number=max(mistakes, key=lambda mistake: mistake.cost).at + 1)
    return _("On what you could see, you made no clear mistake.")


def repeat_words(mistakes: Sequence[Mistake]) -> str:
    """What went wrong more than once, to follow the lesson."""
    counts = Counter(mistake.principle for mistake in mistakes if mistake.principle in PRINCIPLES)
    if (times := counts[costliest_principle(mistakes) or ""]) > 1:
        return ngettext("That went wrong {count} time.", "That went wrong {count} times.", times)
    for principle, times in counts.most_common(1):
        if times > 1:
            habit = principle_name(principle)
            return ngettext(
                "Also missed {count} time: {habit}.", "Also missed {count} times: {habit}.", times, habit=habit
            )
    return ""


def luck_and_play_words(first: int, last: int, luck: int) -> tuple[str, str]:
    """The points add up to the change between the percentages as they are shown."""
    was, now = (min(max(round(chance / 10), chance > 0), 100 - (chance < CERTAIN)) for chance in (first, last))
    points = round(luck / 10)
    luck_text, play_text = (
        f"{'−' if each < 0 else '+' * bool(each)}{number(abs(each))}" for each in (points, now - was - points)
    )
    shares = _("Of that change: luck {luck}, your play {play}.", luck=luck_text, play=play_text)
    return change_words(was / 100, now / 100), shares


def mistake_title(mistake: Mistake) -> str:
    number = mistake.at + 1
    if mistake.size == "slip":
        return _("Move {number}: a slip", number=number)
    if mistake.size == "blunder":
        return _("Move {number}: a blunder", number=number)
    return _("Move {number}: a mistake", number=number)


def proof_words(proof: Proof, moves_made: int, dealt_winnable: bool) -> str:
    """What is certain about a game that was not won."""
    won, lost = proof.last_winnable, proof.first_lost
    if lost == 0:
        return _("This game could not be won, whatever you played.")
    if won is None and not dealt_winnable:
        return _("No win has been found from any point of this game.")
    if (won or 0) == moves_made:
        return _("You could still have won when you stopped.")
    if not won:
        if lost == 1:
            return _("You could win at the start, but the first move lost the game.")
        if lost:
            return _("You could win at the start, and were lost by move {lost}.", lost=lost)
        return _("You could win at the start. No win has been found after that.")
    if lost == won + 1:
        return _("You could still win after move {won}, and move {lost} lost the game.", won=won, lost=lost)
    if lost:
        return _("You could still win after move {won}, and were lost by move {lost}.", won=won, lost=lost)
    return _("You could still win after move {won}. No win has been found after that.", won=won)


def luck_words(position: Position, move: Move, *, is_good: bool) -> str:
    if move == DEAL:
        if is_good:
            return _("The stock dealt you a kind row.")
        return _("The stock dealt you an awkward row. You could not have known.")
    effects: list[Effect] = []
    after = play(position, move, effects)
    turned = next(effect for effect in effects if effect.kind == "turn")
    card = card_sign(turned.card)
    if is_good:
        return _("{card} turned up, just when it was wanted.", card=card)
    if not any(other.source == turned.column for other in legal_moves(after)):
        return _("{card} turned up, with nowhere to go. You could not have known.", card=card)
    return _("{card} turned up, and was of little help. You could not have known.", card=card)
