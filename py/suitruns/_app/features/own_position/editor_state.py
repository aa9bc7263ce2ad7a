"""The position that is being entered. Its text is the one record: typing changes it, and so does every key."""

from typing import NamedTuple

from suitruns._engine.cards import KING, Card, Cards, rank_of
from suitruns._engine.errors import InputError, joined
from suitruns._engine.games import GAMES, Game, mention
from suitruns._engine.pack_check import miscount, surplus_card
from suitruns._engine.position import FOUNDATION, STOCK, Pile, Position, is_column
from suitruns._engine.position_text import format_position, read_position
from suitruns._engine.rows import with_game_line
from suitruns._engine.unseen import has_unseen
from suitruns._language import Phrase, phrase
from suitruns._store import Draft

from ...state.session import OpenDialog
from . import draft

_UNDOS_KEPT = 300


class Insertion(NamedTuple):
    """Where the next card goes: in place of one of a pile's face-up cards, or else in its blank or on its end."""

    pile: Pile | None
    card: int | None = None
    # In a pile that the player chose, cards go on until they choose something else.
    stays: bool = False


class _Earlier(NamedTuple):
    text: str
    place: Insertion
    # Whether the change that followed was a card entered there.
    entered: bool


class Editor:
    def __init__(self) -> None:
        self.text = ""
        # Whether the text is as the player typed it, in which case the page has it already.
        self.typed = False
        self.position = draft.template(GAMES["spider-4"])
        self.fault: Phrase | None = None
        # The keys write the whole text afresh, so they wait while it has a line that cannot be read.
        self.is_whole = True
        self.place = Insertion(0)
        self.choosing_game = self.shows_text = False
        # What the computer has found out about this text.
        self.verdict = ""
        self.dialog: OpenDialog | None = None
        self._earlier: list[_Earlier] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def pile(self) -> Pile | None:
        """The one that the keys change."""
        return self.place.pile if self.is_whole else None

    @property
    def counted_pile(self) -> Pile | None:
        """The one that a count is for. After a column's cards it is the next, so that one key begins each column."""
        pile, game = self.pile, self.position.game
        if pile is not None and is_column(pile) and self.place.stays and self._just_entered_in() == pile:
            return pile + 1 if pile + 1 < len(game.heights) else STOCK if game.stock_row else pile
        return pile if pile is not None and (is_column(pile) or pile == STOCK) else None

    @property
    def run_to_fill(self) -> Cards:
        pile = self._just_entered_in()
        return () if pile is None else draft.run_between(self.position, pile)

    def takes(self, card: Card) -> bool:
        if self.pile == FOUNDATION:
            return rank_of(card) == KING or self.position.game.takes_back
        return self.pile not in (None, STOCK)

    def as_draft(self, *, is_open: bool) -> Draft:
        return Draft(self.text, *self.place, is_open)

    def restore(self, kept: Draft) -> None:
        """Take up what an earlier visit or another tab has entered. What was here is one undo away."""
        if kept.text != self.text:
            if self.text:
                self._remember()
            self.place = Insertion(kept.pile, kept.card, kept.stays)
            self._read(kept.text)
            # A text that the keys would not have written was typed.
            self.shows_text |= kept.text != format_position(self.position)

    def offer(self, game: Game) -> None:
        """Show this game's template, unless something has been entered."""
        if not self.text:
            self.position, self.place = draft.template(game), Insertion(0)

    def type(self, text: str) -> None:
        if text == self.text:
            return
        if not self.typed:
            self._remember()
        self._read(text)
        self.typed = self.shows_text = True
        self._go_to_blank()

    def clear(self) -> None:
        self._write(draft.template(self.position.game))
        self._go_to_blank()

    def choose_game(self, game: Game) -> None:
        if self.is_whole:
            self._write(draft.in_game(self.position, game))
        else:
            self._write_text(with_game_line(self.text, game.id))
        self.choosing_game = False
        self._go_to_blank()

    def choose(self, pile: Pile, card: int | None) -> None:
        left = self.pile
        if card is None and left is not None and left != pile and self._just_entered_in() == left:
            # Any blanks that remain show that the column is shorter than the template's.
            self._write(draft.without_blanks(self.position, left))
        self.place = Insertion(pile, card, stays=card is None)
        self._check_place()

    def enter(self, card: Card) -> None:
        pile = self.pile
        if pile is not None and self.takes(card):
            self._write(draft.widened(draft.with_card(self.position, pile, card, self.place.card)), entered=True)
            if not self.place.stays:
                self._go_to_blank(pile)

    def fill_run(self) -> None:
        if self.run_to_fill and (pile := self._just_entered_in()) is not None:
            self._write(draft.with_run(self.position, pile), entered=True)

    def enter_count(self, count: int) -> None:
        if (pile := self.counted_pile) is not None:
            self.choose(pile, None)
            counted = draft.with_count(self.position, pile, count)
            # Even a count that changes nothing is a step, after which the next is for the same column.
            self._remember()
            self._read(format_position(draft.worked_out(counted, has_deals=pile == STOCK)))

    def delete(self) -> None:
        """Take back the chosen card, the one just entered wherever that was, or else the pile's last."""
        (_pile, card, stays), pile, entered_in = self.place, self.pile, self._just_entered_in()
        if card is None and entered_in is not None and (entered_in == pile or not stays):
            self.undo()
        elif pile is not None:
            self._write(draft.without_card(self.position, pile, card))
            # To fill the blank that this leaves is a correction, after which the next blank is chosen.
            self.place = Insertion(pile, stays=not draft.has_blank(self.position, pile))

    def undo(self) -> None:
        if self._earlier:
            text, self.place, _entered = self._earlier.pop()
            self._read(text)

    def _just_entered_in(self) -> Pile | None:
        return self._earlier[-1].place.pile if self._earlier and self._earlier[-1].entered else None

    def _go_to_blank(self, start: Pile = 0) -> None:
        self.place = Insertion(draft.next_blank(self.position, start))

    def _remember(self, *, entered: bool = False) -> None:
        self._earlier = [*self._earlier[-_UNDOS_KEPT:], _Earlier(self.text, self.place, entered)]

    def _write(self, position: Position, *, entered: bool = False) -> None:
        self._write_text(format_position(draft.worked_out(position)), entered=entered)

    def _write_text(self, text: str, *, entered: bool = False) -> None:
        if text != self.text:
            self._remember(entered=entered)
        self._read(text)

    def _read(self, text: str) -> None:
        self.text, self.typed, self.verdict = text, False, ""
        self.position, self.fault, self.is_whole = draft.template(GAMES[self.position.game.id]), None, True
        if text.strip():
            try:
                reading = read_position(text)
                self.position, self.is_whole = reading.position, reading.is_whole
                self.fault = next(iter(reading.faults), None)
            except InputError as error:
                self.fault, self.is_whole = error.args[0], False
        if self.is_whole and has_unseen(self.position) and miscount(self.position) and not surplus_card(self.position):
            self.fault = self._wrong_total()
        self.shows_text |= not self.is_whole
        self._check_place()

    def _wrong_total(self) -> Phrase | None:
        """It is bound to be wrong while a column has yet to be entered."""
        position, fault = self.position, self.fault
        game, pack = position.game, len(position.game.pack)
        if draft.next_blank(position, 0) is not None:
            return None if self.text == format_position(position) else fault
        if fault is None or self.text == format_position(position):
            total = pack + miscount(position)
            fault = phrase("{game} has {pack} cards, not {count}", game=mention(game), pack=pack, count=total)
        column = draft.likeliest_miscounted(position) + 1
        return joined([fault, phrase("check column {column} first, and then any finished runs", column=column)])

    def _check_place(self) -> None:
        pile, card, _stays = self.place
        if pile is None or pile not in draft.piles(self.position.game):
            self.place = Insertion(None)
        elif card is not None and card >= len(draft.face_up(self.position, pile)):
            self.place = Insertion(pile)
