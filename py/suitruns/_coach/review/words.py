"""A review's findings in words. Nothing is judged here, and no card is named that could not be seen."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import Effect, is_short_of_cards, legal_moves, play
from ..._language import Phrase, _, ngettext, percent, phrase, translated
from ..._play.findings import CERTAIN, Gain, GainKind, Mistake, Proof
from ..._play.speech import card_sign
from ..judge.lines import deed_of
from ..judge.principles import breaches
from ..wording import move_words, other_move_words
from .mistakes import Find


class Habit(NamedTuple):
    """A principle's name and its two sentences, for `translated`."""

    name: Phrase
    text: Phrase


HABITS = {
    "finish-the-run": Habit(
        phrase("Finish a run when you can"),
        phrase(
            "When a whole suit is in view, look for a way to put it together. A finished run clears thirteen cards."
        ),
    ),
    "turn-before-dealing": Habit(
        phrase("Turn up cards before you deal"),
        phrase("A deal covers every column. First turn up each card that you can reach, even if it takes a few moves."),
    ),
    "tidy-before-dealing": Habit(
        phrase("Tidy up before you deal"),
        phrase("A deal buries whatever is out of order. First move cards onto their own suit wherever you can."),
    ),
    "borrow-the-gap": Habit(
        phrase("Use an empty column before you fill it"),
        phrase(
            "Cards can rest in an empty column and leave it again. Sort all you can that way, and only then fill it."
        ),
    ),
    "keep-the-gap": Habit(
        phrase("Keep an empty column"),
        phrase("An empty column is often worth more than one new card. Make your other moves first, and fill it last."),
    ),
    "make-the-gap-pay": Habit(
        phrase("Make an empty column pay"),
        phrase("Any card can take an empty column, so compare them. Choose the one whose move frees the most."),
    ),
    "empty-a-column": Habit(
        phrase("Empty a column when you can"),
        phrase("An empty column lets you move mixed piles. Watch the columns with no face-down cards, and clear one."),
    ),
    "higher-card-first": Habit(
        phrase("Move the higher card first"),
        phrase("A card cannot move while another suit lies on it. Before you cover one, see if it has a move to make."),
    ),
    "keep-to-suit": Habit(
        phrase("Keep to suit"),
        phrase("Only cards of one suit move together. When there is a choice, put a card on its own suit."),
    ),
    "let-it-wait": Habit(
        phrase("Put off a move that will still be there"),
        phrase("Some moves stay open, and others vanish. Make the ones that would vanish first."),
    ),
    "share-out-places": Habit(
        phrase("Give each place to the right card"),
        phrase("Several cards may want the same place. Give it to the one whose move leads to more."),
    ),
    "keep-columns-clean": Habit(
        phrase("Keep some columns in one suit"),
        phrase(
            "A column that shows one run can be cleared in one move. Put odd cards where the suits are already mixed."
        ),
    ),
    "count-the-turns": Habit(
        phrase("Count the cards that you can turn up"),
        phrase("Before you move, follow each choice to its end. Take the one that is sure to turn up the most cards."),
    ),
    "turn-before-joining": Habit(
        phrase("A new card is worth more than a join"),
        phrase(
            "A join in suit is tempting, but it uses up a place. See first if that place can help to turn up a card."
        ),
    ),
    "stock-comes-last": Habit(
        phrase("Leave the stock until last"),
        phrase("The stock covers the ends of three columns. Use those ends before you deal."),
    ),
    "save-the-gap": Habit(
        phrase("Save an empty column for the right card"),
        phrase("An empty column is hard to get back. Wait until you can see which card frees the most there."),
    ),
    "keep-cells-free": Habit(
        phrase("Keep the cells free"),
        phrase("A card may stay in a cell for a long time. Use a cell only for the card that is most in the way."),
    ),
    "tie-no-knots": Habit(
        phrase("Keep a card apart from the one it needs"),
        phrase(
            "A card cannot move onto one in its own column. Before you move a pile, see which cards it brings together."
        ),
    ),
    "hold-the-reserve": Habit(
        phrase("Hold back the spare cards"),
        phrase("A card above the columns blocks nothing where it is. Play it only when that lets another card move."),
    ),
    "joins-can-wait": Habit(
        phrase("Do not join cards just because you can"),
        phrase("A move drags a whole pile along, and covers the end of a column. If it frees nothing, let it wait."),
    ),
    "hidden-cards-first": Habit(
        phrase("Go for the face-down cards"),
        phrase("Nothing can be planned around a card that you cannot see. Work out the order that turns up the most."),
    ),
}


def habit_name(principle: str | None) -> str:
    """Nothing for a principle that a later release stored."""
    return translated(HABITS[principle].name) if principle in HABITS else ""


def lesson(mistakes: Sequence[Mistake]) -> str:
    """A game's lesson in a sentence: the principle that cost most in all."""
    costs = Counter[str]()
    for mistake in mistakes:
        if mistake.principle in HABITS:
            costs[mistake.principle] += mistake.cost
    if costs:
        return _("For your next game: {habit}.", habit=habit_name(costs.most_common(1)[0][0]))
    if mistakes:
        return _("Move {number} cost you the most.", number=max(mistakes, key=lambda mistake: mistake.cost).at + 1)
    return _("On what you could see, you made no clear mistake.")


def mistake_title(mistake: Mistake) -> str:
    number = mistake.at + 1
    if mistake.size == "slip":
        return _("Move {number}: a slip", number=number)
    if mistake.size == "blunder":
        return _("Move {number}: a blunder", number=number)
    return _("Move {number}: a mistake", number=number)


def mistake_words(position: Position, mistake: Mistake) -> tuple[str, ...]:
    """What was played, what was better, and the cause if cards can be named for it."""
    played, better, gain = mistake.played_line, mistake.better_line, mistake.gain
    move = other_move_words(position, _first(better), _first(played))
    advice = _("Better: {move}.", move=move)
    if more := len(better[1:]):
        advice = ngettext(
            "Better: {move}, then {count} more move.", "Better: {move}, then {count} more moves.", more, move=move
        )
    return _said(
        played_words(position, played, gain), f"{advice} {_better_way(position, gain)}", _cause(position, mistake)
    )


def played_words(position: Position, line: Line, gain: Gain) -> str:
    if not line:
        return _("You dealt too soon.")
    played = _("You played: {move}.", move=move_words(position, line[0]))
    return f"{played} {_worse_way(position, line, gain)}".strip()


def captions(position: Position, played: Line, gain: Gain) -> tuple[str, str]:
    """For the end of the worse line, and of the better one."""
    return _worse_way(position, played, gain), _better_way(position, gain)


def cost_words(chance: int, cost: int) -> str:
    return _change(chance / CERTAIN, (chance - cost) / CERTAIN)


def find_words(position: Position, find: Find) -> tuple[str, ...]:
    """A title and its sentences."""
    worse, better = captions(position, find.obvious_line, find.gain)
    obvious = other_move_words(position, _first(find.obvious_line), find.line[0])
    return (
        _("Move {number}: your best find", number=find.at + 1),
        " ".join([_("You played: {move}.", move=move_words(position, find.line[0])), better]),
        " ".join([_("Easier to see: {move}.", move=obvious), worse]),
    )


def idea_words(position: Position, mistake: Mistake) -> tuple[str, ...]:
    """The idea without the move."""
    goal = " ".join([_("There is a better way."), _better_way(position, mistake.gain)])
    return (goal, translated(HABITS[mistake.principle].text)) if mistake.principle in HABITS else (goal,)


def right_try_words(position: Position, mistake: Mistake) -> tuple[str, ...]:
    return _("Yes, that is the move."), _better_way(position, mistake.gain)


def other_right_try_words() -> tuple[str, ...]:
    return (_("Yes, that move is about as good as the best."),)


def same_try_words(position: Position, mistake: Mistake) -> tuple[str, ...]:
    return _said(_("That is the move that you played."), _worse_way(position, mistake.played_line, mistake.gain))


def wrong_try_words(position: Position, line: Line, gain: Gain, chance: int, cost: int) -> tuple[str, ...]:
    before, after = chance_text(chance / CERTAIN), chance_text((chance - cost) / CERTAIN)
    loss = _("Your chances would fall from {before} to {after}.", before=before, after=after)
    return _said(_worse_way(position, line, gain), loss if before != after else _("There is a better way."))


def luck_words(position: Position, move: Move, at: int, before: float, after: float) -> tuple[str, ...]:
    """A title and its sentences."""
    is_good = after > before
    title = _("Move {number}: good luck", number=at + 1) if is_good else _("Move {number}: bad luck", number=at + 1)
    return title, _luck(position, move, is_good=is_good), _change(before, after)


def last_chance_words(
    position: Position,
    at: int,
    played: Move | None,
    winning: Move,
    *,
    is_exact: bool,
    is_hinted: bool,
    is_excused: bool,
) -> tuple[str, ...]:
    """A title and its sentences. A move is excused if it was no mistake, and cards were still hidden."""
    won = _("This still won: {move}.", move=other_move_words(position, winning, played))
    if played is None:
        return _("The game was not lost"), _("You could still have won when you stopped."), won
    move = move_words(position, played)
    made = _("You followed a hint: {move}.", move=move) if is_hinted else _("You played: {move}.", move=move)
    if is_excused:
        return _("Your last known chance"), made, won, _("On what you could see, your move was a reasonable one.")
    title = _("Move {number} lost the game", number=at + 1) if is_exact else _("Your last known chance")
    return title, made, won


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


def _said(*sentences: str) -> tuple[str, ...]:
    return tuple(filter(None, sentences))


def _first(line: Line) -> Move:
    return line[0] if line else DEAL


def _worse_way(position: Position, line: Line, gain: Gain) -> str:
    if gain.kind == "alive":
        if line and is_short_of_cards(play(position, line[0])):
            return _("Finishing this run left too few cards to deal on.")
        return _("That way is a dead end.")
    if not line:
        return _("The deal covers the cards as they lie.")
    return _count(position, gain.kind, gain.played)


def _better_way(position: Position, gain: Gain) -> str:
    if gain.kind == "alive":
        return _("That way keeps the game going.")
    return _count(position, gain.kind, gain.better) or _("It gains nothing more, but leaves the cards in better shape.")


def _count(position: Position, kind: GainKind, count: int) -> str:
    match kind:
        case "turns" if count:
            return ngettext("That way turns up {count} card.", "That way turns up {count} cards.", count)
        case "turns":
            return _("That way turns up no card.")
        case "gaps" if count:
            return ngettext("That way leaves {count} empty column.", "That way leaves {count} empty columns.", count)
        case "gaps":
            return _("That way leaves no empty column.")
        case "runs" if count > 0:
            return ngettext("That way finishes {count} run.", "That way finishes {count} runs.", count)
        case "runs":
            return _("That way finishes no run.")
        case "joins":
            return _joins(position, count)
    return ""


def _joins(position: Position, count: int) -> str:
    if count < 0:
        return ngettext("That way breaks {count} join.", "That way breaks {count} joins.", -count)
    if not count:
        return _("That way gains no join.")
    if position.game.builds_on == position.game.runs_in or len(set(position.game.suits)) == 1:
        return ngettext("That way makes {count} join.", "That way makes {count} joins.", count)
    return ngettext("That way makes {count} join in suit.", "That way makes {count} joins in suit.", count)


def _cause(position: Position, mistake: Mistake) -> str:
    """From the most telling principle that has cards to name."""
    found = breaches(position, mistake.played_line, mistake.better_line, mistake.gain.kind)
    principle, cards = next((breach for breach in found if breach.cards), ("", ()))
    match principle, [card_sign(card) for card in cards]:
        case "borrow-the-gap", [card]:
            return _("Other cards could have passed through the empty column before the {card} took it.", card=card)
        case "keep-the-gap" | "save-the-gap", [card]:
            return _("The {card} did not need the empty column yet.", card=card)
        case "make-the-gap-pay" | "save-the-gap", [_played, card]:
            return _("The empty column does more for the {card}.", card=card)
        case "higher-card-first" | "joins-can-wait", [card, base]:
            return _("The {card} covered the {base}, which had to move first.", card=card, base=base)
        case "keep-to-suit", [card, base]:
            return _("The {card} could have gone on its own suit, the {base}.", card=card, base=base)
        case "let-it-wait" | "joins-can-wait" | "hold-the-reserve", [card]:
            return _("The {card} could have waited.", card=card)
        case "share-out-places" | "count-the-turns" | "turn-before-joining", [base, card]:
            if card == card_sign(deed_of(position, mistake.played_line[0]).head):
                return _("The {base} was needed for another {card}.", base=base, card=card)
            return _("The {base} was needed for the {card}.", base=base, card=card)
        case "keep-columns-clean", [base]:
            return _("The column of the {base} showed a single run.", base=base)
        case "keep-cells-free", [card]:
            return _("The {card} did not need a cell yet.", card=card)
        case "tie-no-knots", [card, base]:
            return _("Your move put the {card} in the same column as the {base}, which it needs.", card=card, base=base)
    return ""


def chance_text(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    return percent(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99))


def _change(before: float, after: float) -> str:
    was, now = chance_text(before), chance_text(after)
    if was == now:
        return _("Your chances stayed at about {chance}.", chance=was)
    if after > before:
        return _("Your chances rose from {before} to {after}.", before=was, after=now)
    return _("Your chances fell from {before} to {after}.", before=was, after=now)


def _luck(position: Position, move: Move, *, is_good: bool) -> str:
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
