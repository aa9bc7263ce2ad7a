"""A win beside par, in words."""

from ..._engine.position import Position
from ..._language import _, ngettext
from .over_par import Leg, MoveKind, OverPar


def win_words(made: int, par: int | None) -> str:
    if par is None:
        return ngettext("You won in {count} move.", "You won in {count} moves.", made)
    return ngettext(
        "You won in {count} move. The target was {par}.",
        "You won in {count} moves. The target was {par}.",
        made,
        par=par,
    )


def par_words(over: OverPar, made: int, undone: int) -> tuple[str, ...]:
    """A title, and the kinds of move of which the player made more than par does, the worst first."""
    extra = made + undone - len(over.par)
    if extra <= 0:
        return _("As good as the target"), _("You wasted nothing. Well played!")
    lines = [ngettext("{count} move was undone.", "{count} moves were undone.", undone)] if undone else []
    if over.worst_leg:
        lines += [_spent(kind, count) for kind, count in over.extra.items() if count > 0 and kind != "deal"]
    return ngettext("{count} move over the target", "{count} moves over the target", extra), *lines[:2]


def _spent(kind: MoveKind, count: int) -> str:
    match kind:
        case "round trip":
            return ngettext(
                "{count} move only led back to where you were.", "{count} moves only led back to where you were.", count
            )
        case "park":
            return ngettext(
                "{count} extra move put cards on another suit.",
                "{count} extra moves put cards on another suit.",
                count,
            )
        case "space":
            return ngettext(
                "{count} extra move put cards in an empty column or cell.",
                "{count} extra moves put cards in an empty column or cell.",
                count,
            )
        case _:
            return ngettext(
                "{count} extra move built runs in smaller pieces.",
                "{count} extra moves built runs in smaller pieces.",
                count,
            )


def leg_words(position: Position, leg: Leg) -> str:
    """`position` is where the leg starts."""
    if position.game.family == "spider" and position.stock:
        return ngettext(
            "From here to the next deal you made {count} move, where the computer made {par}.",
            "From here to the next deal you made {count} moves, where the computer made {par}.",
            leg.made,
            par=leg.par,
        )
    if position.game.family == "scorpion" and any(position.hidden):
        return ngettext(
            "You turned up every card in {count} move, where the computer took {par}.",
            "You turned up every card in {count} moves, where the computer took {par}.",
            leg.made,
            par=leg.par,
        )
    return ngettext(
        "From here to the win you made {count} move, where the computer made {par}.",
        "From here to the win you made {count} moves, where the computer made {par}.",
        leg.made,
        par=leg.par,
    )
