"""Hints and nudges in words."""

from ..._engine.position import DEAL, Line, Move, Position, is_cell
from ..._engine.rules import cards_of, replay
from ..._language import _, ngettext
from ..._play.speech import capitalised, card_sign
from ..wording import as_sentence, other_move_words
from .aims import Aim, aim_of, plan_of
from .hinter import HintAnswer
from .nudges import Idea
from .rivals import Comparison


def reason_words(position: Position, hint: HintAnswer) -> str:
    aim, move = as_sentence(aim_words(hint.aim)), hint.plan[0]
    if hint.sound_move:
        peeked = _(
            "This hint looked at the hidden cards. Without them, a good move would be: {move}.",
            move=other_move_words(position, hint.sound_move, move),
        )
        return f"{aim} {peeked}"
    return f"{aim} {_comparison_words(position, move, hint.comparison)}" if hint.comparison else aim


def advice_words(position: Position, moves: Line) -> str:
    """What the fair player's moves first achieve."""
    return aim_words(aim_of(position, plan_of(position, moves)))


def aim_words(aim: Aim) -> str:
    """With no full stop."""
    goal, moves = aim
    if moves > 1 and goal != "prepare":
        return _countdown(aim)
    return {
        "win": _("Wins the game"),
        "runs": _("Finishes a run"),
        "turns": _("Turns up a card"),
        "gaps": _("Empties a column"),
        "joins": _("Makes a longer run"),
        "deal": _("Time to deal"),
        "prepare": _("Prepares the next moves"),
        "none": _("No useful move can be seen"),
    }[goal]


def _countdown(aim: Aim) -> str:
    match aim:
        case "win", moves:
            return ngettext("Wins the game in {count} move", "Wins the game in {count} moves", moves)
        case "runs", moves:
            return ngettext("Finishes a run in {count} move", "Finishes a run in {count} moves", moves)
        case "turns", moves:
            return ngettext("Turns up a card in {count} move", "Turns up a card in {count} moves", moves)
        case "gaps", moves:
            return ngettext("Empties a column in {count} move", "Empties a column in {count} moves", moves)
        case "joins", moves:
            return ngettext("Builds up runs over {count} move", "Builds up runs over {count} moves", moves)
        case "fill", _moves:
            return _("Fills every column, so that you can deal")
        case _:
            return _("Tidies up before the deal")


def _comparison_words(position: Position, move: Move, comparison: Comparison) -> str:
    other, card = other_move_words(position, comparison.rival, move), _card(position, comparison.rival)
    # Translators: in these, {other} is a move, such as "9♥ onto 10♠". Each follows a sentence like "Turns up a card."
    sentences = {
        "suit": _("So does {other}, but this one keeps to suit.", other=other),
        "gaps": _("So does {other}, but this way leaves more empty columns.", other=other),
        "joins": _("So does {other}, but this way joins more cards.", other=other),
        "higher": _("So does {other}, but this one builds on a higher card.", other=other),
        "shallower": _("So does {other}, but this column has fewer face-down cards.", other=other),
        "waits": _("{other} can wait: it will still be there.", other=other),
        "spends": _("Moving the {card} now would use up an empty column.", card=card),
        "lacks": _("{other} does not.", other=other),
        "blocks": _("{other} would cover a card that this plan needs.", other=other),
        "mixes": _("{other} would mix suits.", other=other),
        "mistake": _("{other} would be a mistake.", other=other),
        "sound": _("{other} is a good move too.", other=other),
    }
    return capitalised(sentences[comparison.difference])


def step_words(position: Position, plan: Line) -> list[str]:
    """Each move of a plan, as briefly as it can be put."""
    return [_step(table, move) for table, move in zip(replay(position, plan), plan, strict=False)]


def _step(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("Deal")
    base = cards_of(position, move.target)
    # Translators: where a card goes, after an arrow: a free cell, and an empty column. Keep them very short.
    place = card_sign(base[-1]) if base else _("cell") if is_cell(move.target) else _("empty")
    return f"{_card(position, move)} → {place}"


def _card(position: Position, move: Move) -> str:
    return card_sign(cards_of(position, move.source)[-move.size])


def nudge_words(nudge: Idea) -> str:
    ideas = {
        "win": _("The game can be won from here."),
        "runs": _("A run can be finished here."),
        "turns": ngettext("{count} card can be turned up here.", "{count} cards can be turned up here.", nudge.turns),
        "gaps": _("A column can be emptied here."),
        "joins": _("A longer run can be made here."),
        "fill": _("Every column needs a card before you can deal."),
        "deal": _("There is little more to gain from these cards."),
        "none": _("Nothing in view seems to help."),
    }
    idea = ideas.get(nudge.goal) or _("The table can be put in better order.")
    return f"{idea} {_where_to_look(nudge.rank)}" if nudge.rank else idea


def _where_to_look(rank: int) -> str:
    ranks = (
        _("the aces"),
        _("the twos"),
        _("the threes"),
        _("the fours"),
        _("the fives"),
        _("the sixes"),
        _("the sevens"),
        _("the eights"),
        _("the nines"),
        _("the tens"),
        _("the jacks"),
        _("the queens"),
        _("the kings"),
    )
    # Translators: {cards} is "the aces", "the twos" and so on, which are used only here.
    return _("Look at {cards}.", cards=ranks[rank - 1])
