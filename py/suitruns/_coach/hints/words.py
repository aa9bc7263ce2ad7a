"""Hints and nudges in words."""

from ..._engine.cards import rank_of
from ..._engine.gains import count_gains
from ..._engine.position import DEAL, Line, Move, Position, is_cell
from ..._engine.rules import cards_of
from ..._fair import FairAdvice
from ..._language import _, ngettext
from ..._play.speech import capitalised, card_sign
from ..judge.principles import principle_name
from ..wording import as_sentence, other_move_words, told_steps
from .aims import Aim, aim_of, goals_met, plan_of
from .hinter import HintAnswer
from .rivals import Rival


def reason_words(position: Position, hint: HintAnswer) -> str:
    aim, move = as_sentence(aim_words(hint.aim)), hint.plan[0]
    if hint.sound_move:
        peeked = _(
            "This hint looked at the hidden cards. Without them, a good move would be: {move}.",
            move=other_move_words(position, hint.sound_move, move),
        )
        return f"{aim} {peeked}"
    return f"{aim} {_rival_words(position, move, hint.rival)}" if hint.rival else aim


def advice_words(position: Position, moves: Line) -> str:
    """What the fair player's moves first achieve."""
    return aim_words(aim_of(position, plan_of(position, moves)))


def purpose_words(position: Position, moves: Line) -> str:
    """What the whole of a plan is for, with no count that could be taken for that of its steps."""
    aim = aim_of(position, moves)
    ends = {
        "win": _("This plan wins the game."),
        "runs": _("This plan finishes a run."),
        "turns": _("This plan turns up a card."),
    }
    return ends.get(aim.goal) or as_sentence(aim_words(Aim(aim.goal)))


def aim_words(aim: Aim) -> str:
    """With no full stop."""
    goal, moves = aim
    countdowns = {
        "win": ngettext("Wins the game in {count} move", "Wins the game in {count} moves", moves),
        "runs": ngettext("Finishes a run in {count} move", "Finishes a run in {count} moves", moves),
        "turns": ngettext("Turns up a card in {count} move", "Turns up a card in {count} moves", moves),
        "gaps": ngettext("Empties a column in {count} move", "Empties a column in {count} moves", moves),
        "joins": ngettext("Builds up runs over {count} move", "Builds up runs over {count} moves", moves),
    }
    if moves > 1 and goal in countdowns:
        return countdowns[goal]
    return {
        "win": _("Wins the game"),
        "runs": _("Finishes a run"),
        "turns": _("Turns up a card"),
        "gaps": _("Empties a column"),
        "joins": _("Makes a longer run"),
        "fill": _("Fills every column, so that you can deal"),
        "tidy": _("Tidies up before the deal"),
        "deal": _("Time to deal"),
        "prepare": _("Prepares the next moves"),
        "none": _("No useful move can be seen"),
    }[goal]


def _rival_words(position: Position, move: Move, rival: Rival) -> str:
    other = other_move_words(position, rival.move, move)
    # Translators: in these, {other} is a move, such as "9♥ onto 10♠". Each follows a sentence like "Turns up a card."
    verdict = {
        "mistake": _("{other} would be a mistake.", other=other),
        "worse": _("That is better than {other}.", other=other),
        "sound": _("{other} is a good move too.", other=other),
    }[rival.verdict]
    return f"{capitalised(verdict)} {as_sentence(principle_name(rival.principle)) if rival.principle else ''}".strip()


def step_words(position: Position, plan: Line) -> list[tuple[str, int]]:
    """Each step of a plan as briefly as it can be put, with its number of moves. A carry is one step."""
    return [(words, len(moves)) for words, moves in told_steps(position, plan, _step)]


def _step(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("Deal")
    base = cards_of(position, move.target)
    # Translators: where a card goes, after an arrow: a free cell, and an empty column. Keep them very short.
    place = card_sign(base[-1]) if base else _("cell") if is_cell(move.target) else _("empty")
    return f"{card_sign(cards_of(position, move.source)[-move.size])} → {place}"


def nudge_words(position: Position, advice: FairAdvice) -> str:
    """The greatest gain of the fair player's whole plan, and the rank that it moves first. No hidden card is read."""
    first, turns = (*advice.moves, DEAL)[0], count_gains(position, advice.whole).turns
    gains = goals_met(position, advice.whole) if first != DEAL else []
    ideas = {
        "win": _("The game can be won from here."),
        "runs": _("A run can be finished here."),
        "turns": ngettext("{count} card can be turned up here.", "{count} cards can be turned up here.", turns),
        "gaps": _("A column can be emptied here."),
        "joins": _("A longer run can be made here."),
        "fill": _("Every column needs a card before you can deal."),
        "deal": _("There is little more to gain from these cards."),
        "none": _("Nothing in view seems to help."),
    }
    idea = ideas.get(gains[0] if gains else aim_of(position, advice.moves).goal)
    idea = idea or _("The table can be put in better order.")
    return idea if first == DEAL else f"{idea} {_where_to_look(rank_of(cards_of(position, first.source)[-first.size]))}"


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
