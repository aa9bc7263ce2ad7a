"""What the statistics, the history and the calendar have in common."""

from suitruns._language import _, ngettext, pgettext
from suitruns._store import Result

from ...parts.widgets import buttons, choice, with_icon
from ...protocol.base import Control
from ...protocol.dialogs import Block
from ...protocol.records import Badge, ShowHistory, ShowStatistics, Standing, StepperBlock


def badge_name(badge: Badge) -> str:
    names = {
        "gold": _("Gold"),
        "silver": _("Silver"),
        "bronze": _("Bronze"),
        "won": pgettext("one game", "Won"),
        "ended": _("Ended"),
        "begun": _("In progress"),
        "unplayed": _("Not played"),
    }
    return names[badge]


def standing_of(result: Result) -> Standing:
    return {"badge": result.medal or ("won" if result.won else "ended"), "late": result.late}


def summary_of(result: Result) -> list[str]:
    marks = {
        _("assisted"): result.assisted,
        _("played late"): result.late,
        pgettext("a daily played again", "replay"): result.replay,
    }
    return [
        badge_name(standing_of(result)["badge"]),
        ngettext("{count} point", "{count} points", result.score),
        ngettext("{count} move", "{count} moves", result.moves),
        *(mark for mark, applies in marks.items() if applies),
    ]


def stepper(title: str, previous: Control, onwards: Control) -> StepperBlock:
    return {
        "kind": "stepper",
        "title": title,
        "previous": with_icon(previous, "back"),
        "next": with_icon(onwards, "forward"),
    }


def statistics_tabs(*, history: bool) -> Block:
    return buttons(
        choice("figures", _("Figures"), ShowStatistics(), chosen=not history),
        choice("history", _("History"), ShowHistory(), chosen=history),
        label=_("Statistics"),
        style="tabs",
    )
