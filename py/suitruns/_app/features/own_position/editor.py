"""The position that is being entered. Its text is the one record: typing changes it, and so does every key."""

from functools import reduce
from typing import NamedTuple

from suitruns._engine.cards import SUIT_LETTERS, Card, make_card
from suitruns._engine.errors import InputError
from suitruns._engine.games import GAMES, Game
from suitruns._engine.position import STOCK, Pile, Position
from suitruns._engine.position_text import format_position, read_position
from suitruns._engine.rules import play
from suitruns._fair import Advice
from suitruns._play.allowance import Job
from suitruns._store import Draft

from . import draft

_UNDOS_KEPT = 300


class _Earlier(NamedTuple):
    text: str
    pile: Pile
    # Whether the change that followed was a card entered in that pile.
    entered: bool


class Editor:
    def __init__(self) -> None:
        self.text = ""
        # Whether the text is as the player typed it, in which case the page has it already.
        self.typed = False
        self.position = draft.template(GAMES["spider-4"])
        self.fault: str | None = None
        self.pile: Pile = 0
        # The half of a card that has been chosen so far.
        self.rank: int | None = None
        self.suit: int | None = None
        self.choosing_game = False
        self.advice: Advice | None = None
        self.advising: Job[None] | None = None
        # After advice has been followed, more comes as soon as the new cards are in.
        self.following = False
        # In a pile that the player chose, cards go on until they choose another.
        self._stays = False
        self._earlier: list[_Earlier] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_complete(self) -> bool:
        return self.fault is None and draft.next_blank(self.position, 0) is None

    @property
    def suits(self) -> list[int]:
        return [SUIT_LETTERS.index(letter) for letter in "SHCD" if letter in self.position.game.suits]

    def as_draft(self, *, is_open: bool) -> Draft:
        return Draft(self.text, self.pile, self._stays, self.following, self.advising is not None, is_open)

    def restore(self, kept: Draft) -> None:
        """Take up what an earlier visit or another tab has entered. What was here is one undo away."""
        if kept.text != self.text:
            if self.text:
                self._remember()
            self.pile = kept.pile
            self._read(kept.text)
            self.typed, self._stays, self.following = False, kept.stays, kept.following

    def offer(self, game: Game) -> None:
        """Show this game's template, unless something has been entered."""
        if not self.text:
            self.position, self.pile = draft.template(game), 0

    def type(self, text: str) -> None:
        if text == self.text:
            return
        if not self.typed:
            self._remember()
        self._read(text)
        self.typed, self.following = True, False
        self._go_to_blank(0)

    def start(self, position: Position) -> None:
        self._write(position)
        self.choosing_game = self.following = False
        self._go_to_blank(0)

    def choose_pile(self, pile: Pile) -> None:
        if pile not in draft.piles(self.position.game):
            return
        if pile != self.pile:
            if self._just_entered_in() == self.pile and draft.has_blank(self.position, self.pile):
                # The column is shorter than the template's.
                self._write(draft.without_blanks(self.position, self.pile))
            self.pile, self._stays = pile, True
        self.put_advice_away()

    def put_advice_away(self) -> None:
        self.advice = self.advising = None

    def choose_half(self, rank: int | None, suit: int | None) -> Card | None:
        """Choose a rank or a suit, in either order. With both, the card is entered."""
        if self.pile == STOCK:
            return None
        self.rank = self.rank if rank is None else rank
        self.suit = self.suit if suit is None else suit
        chosen_suit = self.suits[0] if len(self.suits) == 1 else self.suit
        if self.rank is None or chosen_suit is None:
            return None
        card = make_card(self.rank, chosen_suit)
        self._write(draft.with_card(self.position, self.pile, card), entered=True)
        if not self._stays:
            self._go_to_blank(self.pile)
        return card

    def delete(self) -> None:
        """Take back half a card, or the card just entered even if the next pile is chosen by now, or else the last."""
        entered_in = self._just_entered_in()
        if (self.rank, self.suit) != (None, None):
            self.rank = self.suit = None
        elif entered_in is not None and (entered_in == self.pile or not self._stays):
            self.undo()
        else:
            self._write(draft.without_last_card(self.position, self.pile))

    def change_face_down(self, *, more: bool) -> None:
        self._write(draft.with_face_down(self.position, self.pile, more=more))
        self._stays = True

    def follow_advice(self) -> None:
        if self.advice:
            self.start(reduce(play, self.advice.moves, self.position))
            self.following = True

    def undo(self) -> None:
        if self._earlier:
            text, self.pile, _entered = self._earlier.pop()
            self._read(text)
            self.typed = False

    def _just_entered_in(self) -> Pile | None:
        return self._earlier[-1].pile if self._earlier and self._earlier[-1].entered else None

    def _go_to_blank(self, start: Pile) -> None:
        blank = draft.next_blank(self.position, start)
        self.pile, self._stays = self.pile if blank is None else blank, False

    def _remember(self, *, entered: bool = False) -> None:
        self._earlier = [*self._earlier[-_UNDOS_KEPT:], _Earlier(self.text, self.pile, entered)]

    def _write(self, position: Position, *, entered: bool = False) -> None:
        text = format_position(position)
        if text != self.text:
            self._remember(entered=entered)
        self._read(text)
        self.typed = False

    def _read(self, text: str) -> None:
        self.text, self.rank, self.suit = text, None, None
        self.put_advice_away()
        self.position, self.fault = draft.template(self.position.game), None
        if text.strip():
            try:
                reading = read_position(text)
                self.position, self.fault = reading.position, next(iter(reading.faults), None)
            except InputError as error:
                self.fault = error.args[0]
        if self.pile not in draft.piles(self.position.game):
            self.pile = 0
