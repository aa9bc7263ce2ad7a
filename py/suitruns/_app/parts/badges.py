"""How a game stands, as a badge and in words."""

from suitruns._language import _, ngettext, pgettext
from suitruns._store import Result

from ..protocol.records import Badge, Standing


def badge_name(badge: Badge) -> str:
    names = {
        "gold": _("Gold"),
        "silver": _("Silver"),
        "bronze": _("Bronze"),
        "won": pgettext("one game", "Won"),
        "ended": _("Ended"),
        "begun": _("In progress"),
    }
    return names.get(badge, _("Not played"))


def standing_of(result: Result) -> Standing:
    badge: Badge = "won" if result.won else "begun" if result.left else "ended"
    return {"badge": result.medal or badge, "late": result.late}


def summary_of(result: Result) -> list[str]:
    marks = {
        pgettext("a game", "clean"): result.won and result.clean,
        _("assisted"): result.assisted,
        _("played late"): result.late,
        _("played again"): result.replay,
    }
    return [
        _("Left unfinished") if result.left else badge_name(standing_of(result)["badge"]),
        ngettext("{count} point", "{count} points", result.score),
        ngettext("{count} move", "{count} moves", result.moves),
        *(mark for mark, applies in marks.items() if applies),
    ]
