"""Answers to the editor's controls."""

from suitruns._coach.wording import as_sentence
from suitruns._engine.errors import InputError
from suitruns._engine.games import find_game
from suitruns._engine.position import Position
from suitruns._engine.position_text import format_position, parse_in_own_suits
from suitruns._engine.rules import is_won
from suitruns._engine.unseen import playable
from suitruns._jobs import Job
from suitruns._language import _, ngettext, phrase
from suitruns._play.links import Link
from suitruns._play.origin import OwnPosition
from suitruns._play.speech import capitalised, card_name, pile_name
from suitruns._solver import search

from ...actions import assistance, deals, transitions
from ...parts import questions
from ...parts.questions import would_assist
from ...parts.widgets import button
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...protocol.own_position import JudgePosition, PlayPosition
from ...state.feature import on
from ...state.modes.base import GameMode, Mode, Offer
from ...state.session import Session
from .draft import next_blank
from .editor_dialog import contents, fault_text, prompt, show_editor
from .editor_state import Editor


@on(Mode, asks.ShowPosition)
def show(session: Session, mode: Mode, _intent: asks.ShowPosition) -> None:
    if mode.shown:
        session.kept(Editor).offer(mode.shown.origin.game)
    show_editor(session)


@on(GameMode, asks.IncludeHiddenCards)
def include_hidden_cards(session: Session, mode: GameMode, intent: asks.IncludeHiddenCards) -> None:
    """They give away as much as the solution does."""
    if not intent.confirmed:
        go_on = button("reveal", _("Include the hidden cards"), asks.IncludeHiddenCards(confirmed=True))
        session.show(lambda: would_assist(_("Copy the hidden cards too?"), go_on))
        return
    assistance.solution_shown(session, mode.attempt.origin)
    if game := mode.own_game:
        transitions.save(session, game)
    show_editor(session)


@on(Mode, asks.TypePosition)
def type_text(session: Session, _mode: Mode, intent: asks.TypePosition) -> None:
    session.kept(Editor).type(intent.text)


@on(Mode, asks.EditDraft, asks.ChooseDraftGame, asks.ChooseDraftPile, asks.EnterCard, asks.EnterCount)
def edit(session: Session, _mode: Mode, intent: Intent) -> None:
    editor = session.kept(Editor)
    game = editor.position.game.id
    match intent:
        case asks.ChooseDraftGame():
            editor.choose_game(find_game(intent.game))
        case asks.ChooseDraftPile():
            editor.choose(intent.pile, intent.card)
        case asks.EnterCount():
            editor.enter_count(intent.count)
        case asks.EnterCard() if editor.takes(intent.card):
            editor.enter(intent.card)
            session.say(as_sentence(capitalised(card_name(intent.card))))
            if editor.position.game.id != game:
                session.notify(_("That is one more suit, so the game is now “{game}”.", game=editor.position.game.name))
        case asks.EditDraft(key="games"):
            editor.choosing_game = not editor.choosing_game
        case asks.EditDraft(key="text"):
            editor.shows_text = not editor.shows_text
        case asks.EditDraft():
            {"clear": editor.clear, "run": editor.fill_run, "delete": editor.delete, "undo": editor.undo}[intent.key]()
            session.say("" if editor.pile is None else contents(editor.position, editor.pile))
    session.say(fault_text(editor) or prompt(editor))


def unwon(session: Session, text: str) -> Position:
    """The position in a text that the player has submitted. With its field folded away, that is the editor's."""
    editor = session.kept(Editor)
    editor.type(text or editor.text)
    if not editor.text.strip():
        raise InputError(phrase("enter the cards first, or paste a position"))
    if editor.fault:
        raise InputError(editor.fault)
    if (pile := next_blank(editor.position, 0)) is not None and editor.text == format_position(editor.position):
        raise InputError(phrase("{pile} still has a card to enter", pile=pile_name(editor.position, pile)))
    position = parse_in_own_suits(editor.text)
    if is_won(position):
        raise InputError(phrase("that position is won already"))
    return position


@on(Mode, PlayPosition)
def play(session: Session, _mode: Mode, intent: PlayPosition) -> None:
    origin = OwnPosition.of(playable(unwon(session, intent.text)))
    goes_on = deals.in_progress(session, origin) and not intent.afresh
    (deals.prove if intent.afresh else deals.open_deal)(session, Link(origin))
    if goes_on:
        afresh = button("afresh", _("Start afresh"), PlayPosition(text=origin.text, afresh=True))
        session.offer(Offer(as_sentence(_("You are playing this position already")), (afresh,)))


@on(Mode, JudgePosition)
def judge(session: Session, _mode: Mode, intent: JudgePosition) -> None:
    position = playable(unwon(session, intent.text))
    origin, own = OwnPosition.of(position), assistance.judging_would_assist(session, position)

    def job() -> Job[None]:
        outcome = yield from session.allow(deals.PROOF_SECONDS).run(search(position))
        if own:
            assistance.helped(own)
            transitions.save(session, own)
        if outcome.verdict != "winnable":
            session.show(lambda: questions.unproved(Link(origin), outcome.verdict))
            return
        found = ngettext(
            "The computer found a win in {count} move.",
            "The computer found a win in {count} moves.",
            len(outcome.moves),
        )
        session.kept(Editor).verdict = f"{as_sentence(_('This position can be won'))} {found}"
        session.say(session.kept(Editor).verdict)
        show_editor(session)

    if own and not intent.confirmed:
        go_on = button("ask-anyway", _("Ask anyway"), JudgePosition(text=origin.text, confirmed=True))
        session.show(lambda: questions.would_assist(_("This position is from your own game"), go_on))
    else:
        session.wait_for(_("Working out whether it can be won…"), job())
