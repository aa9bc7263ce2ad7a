"""The position that is being entered. Its text is the one record: typing changes it, and so does every key."""

from typing import NamedTuple

from suitruns._engine.cards import KING, UNSEEN, Card
from suitruns._engine.errors import InputError
from suitruns._engine.games import GAMES, Game
from suitruns._engine.position import FOUNDATION, STOCK, Pile, Position
from suitruns._engine.position_text import format_position, read_position
from suitruns._engine.rows import with_game_line
from suitruns._engine.suits import game_in_suits, in_suits_of, suits_used
from suitruns._store import Draft

from . import draft
from .pad import NOTHING, RANKS, SUITS, has_one_suit, possible_suits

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
        self.fault: str | None = None
        # The keys write the whole text afresh, so they wait while it has a line that cannot be read.
        self.is_whole = True
        self.place = Insertion(0)
        self.half = NOTHING
        self.choosing_game = False
        self._earlier: list[_Earlier] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def pile(self) -> Pile | None:
        """The one that the keys change."""
        return self.place.pile if self.is_whole else None

    @property
    def ranks(self) -> range:
        """Those that can be entered now."""
        if self.pile in (None, STOCK):
            return range(0)
        return range(KING, KING + 1) if self.pile == FOUNDATION and not self.position.game.takes_back else RANKS

    @property
    def suits(self) -> set[int]:
        """Those that can be chosen now. In a one-suit game, that chooses the suit of every card."""
        if has_one_suit(self.position.game):
            return set(SUITS if self.is_whole else ())
        if self.pile is None or not self.ranks:
            return set()
        return possible_suits(draft.with_card(self.position, self.pile, UNSEEN, self.place.card))

    def as_draft(self, *, is_open: bool) -> Draft:
        return Draft(self.text, *self.place, is_open)

    def restore(self, kept: Draft) -> None:
        """Take up what an earlier visit or another tab has entered. What was here is one undo away."""
        if kept.text != self.text:
            if self.text:
                self._remember()
            self.place = Insertion(kept.pile, kept.card, kept.stays)
            self._read(kept.text)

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
        self.typed = True
        self._go_to_blank()

    def clear(self) -> None:
        self._write(draft.emptied(self.position))
        self._go_to_blank()

    def choose_game(self, game: Game) -> None:
        """Whatever has been entered stays, even if it does not fit that game."""
        if not self.is_whole:
            self._write_text(with_game_line(self.text, game.id))
        elif suits_used(self.position):
            self._write_text(with_game_line(format_position(self.position), game.id))
        else:
            self._write(draft.template(game))
        self.choosing_game = False
        self._go_to_blank()

    def choose_layout(self, index: int) -> None:
        if self.is_whole and draft.is_opening(self.position):
            self._write(draft.with_layout(self.position, draft.layouts(self.position.game)[index]))

    def choose(self, pile: Pile, card: int | None) -> None:
        left = self.pile
        if card is None and left is not None and left != pile and self._just_entered_in() == left:
            # Any blanks that remain show that the column is shorter than the template's.
            self._write(draft.without_blanks(self.position, left))
        self.place, self.half = Insertion(pile, card, stays=card is None), NOTHING
        self._check_place()

    def choose_half(self, rank: int | None, suit: int | None) -> Card | None:
        """With both halves, the card is entered."""
        game, pile = self.position.game, self.pile
        if suit not in (None, *self.suits) or rank not in (None, *self.ranks):
            return None
        if suit is not None and has_one_suit(game) and suits_used(self.position):
            self._write(in_suits_of(game_in_suits(game, {suit}), self.position))
            return None
        self.half = self.half.plus(rank, suit)
        card = self.half.card(game)
        if card and pile is not None:
            self._write(draft.with_card(self.position, pile, card, self.place.card), entered=True)
            if not self.place.stays:
                self._go_to_blank(pile)
        return card

    def delete(self) -> None:
        """Take back half a card, the chosen card, the one just entered wherever that was, or else the pile's last."""
        (_pile, card, stays), pile, entered_in = self.place, self.pile, self._just_entered_in()
        if self.half != NOTHING:
            self.half = NOTHING
        elif card is None and entered_in is not None and (entered_in == pile or not stays):
            self.undo()
        elif pile is not None:
            self._write(draft.without_card(self.position, pile, card))
            # To fill the blank that this leaves is a correction, after which the next blank is chosen.
            self.place = Insertion(pile, stays=not draft.has_blank(self.position, pile))

    def change_face_down(self, *, more: bool) -> None:
        if self.pile is not None:
            self._write(draft.with_face_down(self.position, self.pile, more=more))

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
        self._write_text(format_position(position), entered=entered)

    def _write_text(self, text: str, *, entered: bool = False) -> None:
        if text != self.text:
            self._remember(entered=entered)
        self._read(text)

    def _read(self, text: str) -> None:
        self.text, self.typed, self.half = text, False, NOTHING
        self.position, self.fault, self.is_whole = draft.template(GAMES[self.position.game.id]), None, True
        if text.strip():
            try:
                reading = read_position(text)
                self.position, self.is_whole = reading.position, reading.is_whole
                self.fault = next(iter(reading.faults), None)
            except InputError as error:
                self.fault, self.is_whole = error.args[0], False
        self._check_place()

    def _check_place(self) -> None:
        pile, card, _stays = self.place
        if pile is None or pile not in draft.piles(self.position.game):
            self.place = Insertion(None)
        elif card is not None and card >= len(draft.face_up(self.position, pile)):
            self.place = Insertion(pile)
