"""A goal as a sentence."""

from .._engine.cards import ACE, make_card, suit_of
from .._engine.gains import tables_along
from .._engine.position import Position
from .._engine.rules import is_won
from .._language import _, ngettext
from .._play.speech import card_sign
from .puzzle import Goal, Puzzle


def goal_words(puzzle: Puzzle) -> str:
    return " ".join(filter(None, [_count_words(puzzle), *_side_words(puzzle.goal, puzzle.position)]))


def means_win(puzzle: Puzzle) -> bool:
    """Nothing lifts in Applegate, and some of its puzzles ask for the last joins that there are."""
    if puzzle.goal.kind == "joins":
        return is_won(tables_along(puzzle.position, puzzle.solution)[-1])
    return puzzle.goal.kind == "win"


def whole_suits(table: Position) -> list[int]:
    """Those of which every rank lies face up in the columns."""
    face_up = {card for cards, hidden in zip(table.columns, table.hidden, strict=True) for card in cards[hidden:]}
    ranks = range(ACE, table.game.ranks + 1)
    return [suit for suit in set(map(suit_of, face_up)) if all(make_card(rank, suit) in face_up for rank in ranks)]


def _count_words(puzzle: Puzzle) -> str:
    game, count = puzzle.position.game, puzzle.goal.count
    match "win" if means_win(puzzle) else puzzle.goal.kind:
        case "turns":
            return ngettext("Turn up {count} card.", "Turn up {count} cards.", count)
        case "gaps":
            return _gap_words(count)
        case "runs" if count == 1 and game.family == "spider" and len(suits := whole_suits(puzzle.position)) == 1:
            king, ace = (card_sign(make_card(rank, suits[0])) for rank in (game.ranks, ACE))
            return _("Gather the suit, from {first} to {last}.", first=king, last=ace)
        case "runs":
            return ngettext("Finish {count} run.", "Finish {count} runs.", count)
        case "joins" if game.runs_in == "suit":
            return ngettext("Make {count} more join in suit.", "Make {count} more joins in suit.", count)
        case "joins":
            return ngettext("Make {count} more join.", "Make {count} more joins.", count)
        case "win":
            return _("Win the game.")
        case "choose":
            return _("Which wins more often?")
    return ""


def _side_words(goal: Goal, start: Position) -> list[str]:
    words = []
    if goal.run:
        words.append(
            _("Make one run from {first} to {last}.", first=card_sign(goal.run[0]), last=card_sign(goal.run[-1]))
        )
    if goal.free:
        words.append(_("Free the {card}.", card=card_sign(goal.free)))
    if goal.gaps:
        is_lent = goal.gaps == start.columns.count(()) == 1
        words.append(_("Get the empty column back.") if is_lent else _gap_words(goal.gaps))
    return words


def _gap_words(count: int) -> str:
    return ngettext("End with {count} empty column.", "End with {count} empty columns.", count)
