"""A review's findings in words."""

from .._engine.cards import rank_of
from .._engine.position import DEAL, Move, Position, is_cell, is_column
from .._engine.rules import Effect, cards_of, continues_run, is_short_of_cards, legal_moves, play, replay
from .._language import _, ngettext, percent
from .._play.best_place import joins_run
from .._play.speech import card_sign
from .endgame import is_all_in_view
from .over_par import OverPar, Spending, Stretch
from .turning_points import TurningPoint
from .useful import useful_moves
from .wording import move_words, other_move_words, reason_words


def explanation(position: Position, move: Move, point: TurningPoint) -> list[str]:
    """Why the game turned on a move, and what that cost."""
    if point.kind == "luck":
        return [_luck(position, move, good=point.after > point.before), _cost(position, point)]
    better = point.better[0]
    return [
        _fault(position, move, point),
        _("Better: {move}.", move=other_move_words(position, better, move)),
        _distant_gain(position, point) or reason_words(point.purpose),
        _cost(position, point),
    ]


def _distant_gain(position: Position, point: TurningPoint) -> str:
    """What a long line achieves, where its first move has too little to show. Nothing past a new card is read."""
    if point.purpose and point.purpose.kind in ("turn", "empty", "lift", "win"):
        return ""
    for made, move in enumerate(point.better, 1):
        if move == DEAL:
            return "" if made == 1 else _("It starts a line that leaves a better table to deal on.")
        effects: list[Effect] = []
        position = play(position, move, effects)
        if any(effect.kind == "lift" for effect in effects):
            return ngettext(
                "It starts a line that finishes a run in {count} move.",
                "It starts a line that finishes a run in {count} moves.",
                made,
            )
        if effects:
            return ngettext(
                "It starts a line that turns up a card in {count} move.",
                "It starts a line that turns up a card in {count} moves.",
                made,
            )
    return ""


def _cost(position: Position, point: TurningPoint) -> str:
    if point.is_fatal and is_all_in_view(position):
        return _("After your move, the game could not be won.")
    if point.is_fatal:
        return _("Your move lost with every shuffle of the hidden cards that was tried.")
    before, after = percent(point.before), percent(point.after)
    if before == after:
        return _("Your chances stayed at about {chance}.", chance=before)
    if point.after > point.before:
        return _("Your chances rose from {before} to {after}.", before=before, after=after)
    return _("Your chances fell from {before} to {after}.", before=before, after=after)


def _fault(position: Position, move: Move, point: TurningPoint) -> str:
    """The habit that a mistake shows, where there is a plain one."""
    if move == DEAL:
        return _("You dealt too soon.")
    better, played = point.better[0], move_words(position, move)
    cards, base = cards_of(position, move.source), cards_of(position, move.target)
    if is_short_of_cards(play(position, move)):
        return _("Lifting this run left too few cards to deal on.")
    if is_cell(move.target) and not is_cell(better.target):
        return _("You used up a free cell on the {card}.", card=card_sign(cards[-1]))
    if not base and is_column(move.target):
        if position.game.gap_takes == "any" and rank_of(cards[-move.size]) == position.game.ranks:
            return _("You gave an empty column to a king, which has nowhere else to go.")
        return _("You used up an empty column on the {card}.", card=card_sign(cards[-move.size]))
    face_up = len(cards) - position.hidden[move.source] if is_column(move.source) else 1
    if move.size < face_up and continues_run(position.game, cards[-move.size], cards[-move.size - 1]):
        return _("You broke up a run: {move}.", move=played)
    same_cards = (better.source, better.size) == (move.source, move.size)
    if base and same_cards and joins_run(position, better) and not joins_run(position, move):
        return _("You mixed suits when there was no need: {move}.", move=played)
    if base and move.target == better.target:
        return _("You put the wrong card on the {base}.", base=card_sign(base[-1]))
    if base and move.target == better.source:
        return _("You covered a card that needed to move first: {move}.", move=played)
    along = zip(replay(position, point.better), point.better, strict=False)
    if not same_cards and played in (move_words(before, step) for before, step in along):
        return _("A good move, made too soon: {move}.", move=played)
    return _("You played: {move}.", move=played)


def _luck(position: Position, move: Move, *, good: bool) -> str:
    effects: list[Effect] = []
    after = play(position, move, effects)
    if move == DEAL:
        if good:
            return _("The stock dealt you a kind row.")
        if not useful_moves(after):
            return _("The stock dealt a row with no useful move in it. You could not have known.")
        return _("The stock dealt you an awkward row. You could not have known.")
    turned = next(effect for effect in effects if effect.kind == "turn")
    card = card_sign(turned.card)
    if good:
        return _("{card} turned up, just when it was wanted.", card=card)
    if not any(other.source == turned.column for other in legal_moves(after)):
        return _("{card} turned up, with nowhere to go. You could not have known.", card=card)
    return _("{card} turned up, and was of little help. You could not have known.", card=card)


def par_words(made: int, par: int) -> str:
    return ngettext(
        "You won in {count} move. Par, a short win that the solver found, is {par}.",
        "You won in {count} moves. Par, a short win that the solver found, is {par}.",
        made,
        par=par,
    )


def spending_words(over: OverPar) -> list[str]:
    """The kinds of move of which the player made more than par does, the worst first."""
    return [_spent(kind, count) for kind, count in over.extra.items() if count > 0 and kind != "deal"]


def _spent(kind: Spending, count: int) -> str:
    match kind:
        case "round trip":
            return ngettext(
                "{count} move only led back to where you were.", "{count} moves only led back to where you were.", count
            )
        case "park":
            return ngettext(
                "{count} extra move parked cards on another suit.",
                "{count} extra moves parked cards on another suit.",
                count,
            )
        case "space":
            return ngettext(
                "{count} extra move parked cards in an empty place.",
                "{count} extra moves parked cards in an empty place.",
                count,
            )
        case _:
            return ngettext(
                "{count} extra move built runs in smaller pieces.",
                "{count} extra moves built runs in smaller pieces.",
                count,
            )


def stretch_words(position: Position, stretch: Stretch) -> str:
    """`position` is where the stretch starts."""
    if position.game.moves == "run" and position.stock:
        return ngettext(
            "From here to the next deal you made {count} move, where par makes {par}.",
            "From here to the next deal you made {count} moves, where par makes {par}.",
            stretch.made,
            par=stretch.par,
        )
    if position.game.moves == "tail" and any(position.hidden):
        return ngettext(
            "You turned up every card in {count} move, where par takes {par}.",
            "You turned up every card in {count} moves, where par takes {par}.",
            stretch.made,
            par=stretch.par,
        )
    return ngettext(
        "From here to the win you made {count} move, where par makes {par}.",
        "From here to the win you made {count} moves, where par makes {par}.",
        stretch.made,
        par=stretch.par,
    )
