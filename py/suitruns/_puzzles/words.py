"""A goal as a sentence."""

from .._language import _, ngettext
from .puzzle import Puzzle


def goal_words(puzzle: Puzzle) -> str:
    kind, count = puzzle.goal
    match kind:
        case "turns":
            return ngettext("Turn up {count} card.", "Turn up {count} cards.", count)
        case "gaps":
            return ngettext("End with {count} empty column.", "End with {count} empty columns.", count)
        case "runs":
            return ngettext("Finish {count} run.", "Finish {count} runs.", count)
        case "joins" if puzzle.position.game.runs_in == "suit":
            return ngettext("Make {count} more join in suit.", "Make {count} more joins in suit.", count)
        case "joins":
            return ngettext("Make {count} more join.", "Make {count} more joins.", count)
        case "win":
            return _("Win the game.")
