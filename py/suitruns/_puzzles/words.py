"""A puzzle in words."""

from functools import lru_cache
from itertools import islice

from .._engine.cards import ACE, make_card
from .._engine.gains import is_blank, table_after, tables_along
from .._engine.position import DEAL, Line, Move, Position, is_column
from .._engine.rules import is_won, refusal, run_length
from .._engine.unseen import whole_suits
from .._language import _, ngettext
from .._play.history import History
from .._play.speech import card_sign
from .puzzle import Goal, Puzzle
from .tables import Tables

_MOST_TABLES = 500


def goal_words(puzzle: Puzzle) -> str:
    return " ".join(filter(None, [_count_words(puzzle), *_side_words(puzzle.goal, puzzle.position)]))


def means_win(puzzle: Puzzle) -> bool:
    """Nothing lifts in Applegate, and some of its puzzles ask for the last joins that there are."""
    if puzzle.goal.kind == "joins":
        return is_won(tables_along(puzzle.position, puzzle.solution)[-1])
    return puzzle.goal.kind == "win"


def _count_words(puzzle: Puzzle) -> str:
    game, count = puzzle.position.game, puzzle.goal.count
    match "win" if means_win(puzzle) else puzzle.goal.kind:
        case "turns":
            return ngettext("Turn up {count} card.", "Turn up {count} cards.", count)
        case "gaps":
            return _gap_words(count)
        case "runs" if count == 1 and game.family == "spider" and len(suits := whole_suits(puzzle.position)) == 1:
            king, ace = (card_sign(make_card(rank, min(suits))) for rank in (game.ranks, ACE))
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


def choice_words(puzzle: Puzzle) -> str:
    """The first measure on the table in which the best option beats all the others; empty if there is none."""
    others = [option.line for option in puzzle.options if option.line != puzzle.solution]
    if puzzle.solution == (DEAL,):
        return _burial_words(puzzle.position, others[0][0])
    tables = [table_after(puzzle.position, line) for line in (puzzle.solution, *others)]
    ours, *theirs = map(_prospects, tables)
    # A deal leads to nothing that can be seen.
    theirs = [
        (0, False, True) if table == puzzle.position else each for table, each in zip(tables[1:], theirs, strict=True)
    ]
    if all(is_complete for _turns, _gaps, is_complete in theirs):
        if ours[1] > max(each[1] for each in theirs):
            return _("Only after that move can you get an empty column.")
        if ours[0] > max(each[0] for each in theirs):
            return _("After that move you can go on to turn up more cards.")
    best, *rest = (min((count for pile, count in enumerate(t.hidden) if is_blank(t, pile)), default=0) for t in tables)
    if 0 < best < min(rest):
        return _(
            "Its column is nearer to being empty. Cards to dig out: {best}, against {other}.",
            best=best,
            other=min(rest),
        )
    best, *rest = (sum(_free_cards(table)) for table in tables)
    if best > max(rest) + 1:
        return _("It leaves more cards free to move: {best}, against {other}.", best=best, other=max(rest))
    return ""


def _burial_words(table: Position, move: Move) -> str:
    run, card = run_length(table, move.target), table.columns[move.source][-move.size]
    if run < 2 or run_length(table_after(table, (move,)), move.target) > move.size:
        return ""
    first, last = (card_sign(table.columns[move.target][index]) for index in (-run, -1))
    return _("The {card} would block the run from {first} to {last}.", card=card_sign(card), first=first, last=last)


@lru_cache(maxsize=3)
def _prospects(table: Position) -> tuple[int, bool, bool]:
    """How many more cards can be turned, whether a column can be emptied, and whether every table has been seen."""
    tables = Tables(table, Goal("turns"))
    counts = [*map(tables.counts, islice(tables.nearest_first(tables.start), _MOST_TABLES))]
    return (
        max((each.turns for each in counts), default=0),
        any(each.gaps for each in counts),
        len(counts) < _MOST_TABLES,
    )


def _free_cards(table: Position) -> list[int]:
    return [run_length(table, pile) for pile, cards in enumerate(table.columns) if cards and not is_blank(table, pile)]


def miss_words(before: Position, line: Line, wrong: Move) -> str:
    """The first move of a good line that `wrong`, played in its place, has made impossible; or nothing."""
    planned, played = History(before), History(before, [wrong])
    covered = planned.ids(wrong.target)

    def sign(card: int) -> str:
        return card_sign(planned.faces[card])

    for move in line:
        card, base = planned.ids(move.source)[-move.size], planned.ids(move.target)[-1:]
        planned.push(move)
        piles = played.card_ids.piles
        source = next((pile for pile, ids in piles.items() if card in ids), None)
        if source is None:
            break
        index, alike = piles[source].index(card), is_column(move.target)
        if piles[source][:index][-1:] == base and is_column(source) == alike:
            continue
        target = next((pile for pile, ids in piles.items() if ids[-1:] == base and is_column(pile) == alike), None)
        if target is None and base and base[0] in covered:
            return _("The {base} is now covered, and the {card} needs it.", base=sign(base[0]), card=sign(card))
        if target is None and not base and not covered and is_column(wrong.target) and alike:
            return _("The empty column is now filled, and the {card} needs it.", card=sign(card))
        if target is None or refusal(played.position, step := Move(source, target, len(piles[source]) - index)):
            is_stuck = target is not None and card in covered
            return _("The {card} is now covered, and it has to move.", card=sign(card)) if is_stuck else ""
        played.push(step)
    return ""
