"""How to play, about, and the report for when something is not working."""

from suitruns._engine.games import GAMES, Game
from suitruns._engine.notation import format_moves
from suitruns._fair.win_rates import FAIR_WIN_RATES
from suitruns._language import _, number, percent, translated
from suitruns._play import score
from suitruns._play.guide import GUIDES
from suitruns._play.links import deal_fragment
from suitruns._play.origin import Dealt
from suitruns._play.score import move_limits
from suitruns._play.win_rates import WIN_RATES

from ...parts.bindings import input_help
from ...parts.widgets import bullets, buttons, choice, dialog, heading, link, note, primary, selectable, terms, text
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import HelpPage, ShowAbout, ShowHelp, ShowReport, ShowText
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session


def _rules(game: Game) -> list[Block]:
    promise = _("The computer has won every game before you see it. It knows the hidden cards, and you do not.")
    blocks = [bullets(map(translated, GUIDES[game.id].rules)), heading(_("Can it be won?")), text(promise)]
    if ceiling := WIN_RATES.get(game.id):
        words = _(
            "With every card known, it won {share} of {deals} random games. Hardly any more can be won.",
            share=percent(ceiling.winnable / ceiling.deals, 1),
            deals=number(ceiling.deals),
        )
        blocks.append(text(words))
    if fair := FAIR_WIN_RATES.get(game.id):
        words = _(
            "The coach sees only what you see, and never undoes. It won {share} of {deals} random games:"
            " a realistic aim for a strong player.",
            share=percent(fair.won / fair.games),
            deals=number(fair.games),
        )
        blocks.append(text(words))
    return blocks


def _controls(game: Game) -> list[Block]:
    pointer = [
        (_("Tap, then tap"), _("Pick up a card, then put it on a column. Or drag it there.")),
        (_("Double-tap"), _("Send a card to its best place. With “One-tap moves” in Settings, one tap does.")),
        (_("Right-click"), _("Send a card to its best place.")),
        (_("Hold Undo or Redo"), _("It repeats.")),
    ]
    if game.stock_row:
        pointer.append((_("Tap the stock"), _("Deal a row.")))
    if game.lifts_runs:
        pointer.append((_("Tap the finished runs"), _("Count the unseen cards.")))
    return [
        *(heading(_("Mouse and touch")), terms(pointer)),
        *(heading(_("Keyboard")), terms(input_help(game, controller=False))),
        *(heading(_("Controller")), terms(input_help(game, controller=True))),
    ]


def _points(game: Game) -> list[Block]:
    if game.lifts_runs:
        runs = _("Each finished run pays {points}.", points=game.run_points)
    else:
        runs = _("Each finished run pays {points}, at the win.", points=game.run_points)
    win = _(
        "A win adds {points}, 1 for every second under {minutes} minutes, and {each} for every move under {moves}.",
        points=score.WIN_POINTS,
        minutes=score.BONUS_SECONDS // 60,
        each=score.POINTS_PER_SPARE_MOVE,
        moves=score.BONUS_MOVES,
    )
    hints = _(
        "A hint that is sure to win costs {points} points, once for each position. A guess is free.",
        points=score.HINT_COST,
    )
    clean = _(
        "A nudge gives only an idea, and is free. A game is clean until you undo a deal or a card that turned up,"
        " a hint shows a move or says that it is lost, or it becomes assisted. Cards played before are never clean."
    )
    limits = move_limits(100)
    medals = _(
        "The target is a short win that the computer found. If it is 100 moves, you win gold with up to {gold},"
        " silver with up to {silver}, and otherwise bronze.",
        gold=limits["gold"],
        silver=limits["silver"],
    )
    undo = _("Undo is free. In the daily, an undone move stays counted.")
    assisted = _(
        "A game is assisted, and cannot set a record, if the coach stops you, takes you back or shows the solution,"
        " or “Can I still win?” is on."
    )
    return [bullets([runs, win, hints, clean, undo, medals, assisted])]


@panel(Mode, ShowHelp)
def how_to_play(_session: Session, mode: Mode, intent: ShowHelp) -> DialogView:
    game = mode.shown.origin.game if mode.shown else GAMES["spider-1"]
    pages: dict[HelpPage, tuple[str, list[Block]]] = {
        "rules": (_("Rules"), _rules(game)),
        "controls": (_("Controls"), _controls(game)),
        "tips": (_("Tips"), [bullets(map(translated, GUIDES[game.id].tips))]),
        "points": (_("Points"), _points(game)),
    }
    blocks = pages[intent.page][1]
    tabs = (choice(page, pages[page][0], ShowHelp(page=page), chosen=page == intent.page) for page in pages)
    title = _("How to play {game}", game=translated(game.name))
    return {**dialog("help", title, buttons(*tabs, label=_("Help pages"), style="tabs"), *blocks), "size": "tall"}


@panel(Mode, ShowAbout)
def about(session: Session, _mode: Mode, _intent: ShowAbout) -> DialogView:
    details = session.browser.about
    translations = _(
        "The languages other than English are model-translated, and no native speaker has checked them. To correct"
        " one, edit its file in the project's locale folder, or tell us through “Something not working?”."
    )
    return dialog(
        "about",
        _("About Suit Runs"),
        text(_("Spider and the Scorpion family, with games that can be won and a coach that gives its reasons.")),
        text(_("No sign-up, no adverts and no tracking. Your games stay in this browser, and it all works offline.")),
        text(_("The game and its coach are written in Python, running here under Pyodide.")),
        text(translations),
        note(_("Version {release}", release=details["release"].partition("+")[0])),
        link(_("Third-party licences"), details["licences"]),
    )


@panel(Mode, ShowReport)
def report(session: Session, mode: Mode, _intent: ShowReport) -> DialogView:
    """The report itself is for the developers, and so stays in English."""
    details = session.browser.about
    lines = [f"Release: {details['release']}", f"Browser: {details['browser']}"]
    if shown := mode.shown:
        origin = shown.origin
        lines.append(f"Deal: {deal_fragment(origin) if isinstance(origin, Dealt) else origin.text}")
        lines.append(f"Moves: {format_moves(shown.history.played)}")
    if details["error"]:
        lines.append(f"Last error: {details['error']}")
    words = "\n".join(lines)
    copy: Control = {"id": "copy", "label": _("Copy the report"), "copy": words}
    why = _("Your game is kept after every move, so it is safe to reload. This report lets us replay what you saw.")
    return dialog(
        "report",
        _("Something not working?"),
        text(why),
        selectable(_("Report"), words),
        link(_("Open the issue tracker"), details["tracker"]) if details["tracker"] else None,
        foot=[primary(copy)],
    )


@panel(Mode, ShowText)
def copy_by_hand(_session: Session, _mode: Mode, intent: ShowText) -> DialogView:
    blocks = note(_("Select the text, and copy it.")), selectable(_("Text to copy"), intent.text)
    return dialog("copy", _("Copy this"), *blocks)
